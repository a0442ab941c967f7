"""What the games on a measured table share."""
