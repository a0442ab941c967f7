"""What Battlefield shows and says: scenes, cards, guides and sentences."""
