"""From process start to a home screen that takes clicks: python tests/bench/startup.py"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNS = 15
SAVES = 8

BARE = """
import os, pygame
pygame.display.init()
width, height = pygame.display.get_desktop_sizes()[0]
window = pygame.Window("bare", (round(width * 0.92), round(height * 0.88)), resizable=True)
pygame.event.get()
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
# main.py as it is, ended as soon as its first frame is on screen.
HOME = f"""
import os, runpy, sys, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
sys.argv = ["main.py"]
runpy.run_path({str(ROOT / "main.py")!r}, run_name="__main__")
sys.exit("the home screen was never drawn")
"""


def seconds(code):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def add_saves(home):
    command = ["simulate", "battlefield", "--games", str(SAVES), "--keep", home / "saves"]
    subprocess.run([sys.executable, ROOT / "main.py", *command], check=True, capture_output=True)
    sys.path.insert(0, str(ROOT / "engine"))
    from wartable.ui.library import thumbnail_path

    (home / "thumbnails").mkdir()
    for save in (home / "saves").iterdir():
        picture = home / "picture.png"
        command = ["render", save, "-o", picture, "--size", "320x200"]
        subprocess.run([sys.executable, ROOT / "main.py", *command], check=True)
        shutil.move(picture, thumbnail_path(save))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WARTABLE_HOME"] = folder
        add_saves(Path(folder))
        runs = [(seconds(BARE), seconds(HOME)) for _ in range(RUNS)]
    bare, home = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"bare window {bare * 1000:.0f} ms, home screen {home * 1000:.0f} ms: {home / bare:.2f}×")
