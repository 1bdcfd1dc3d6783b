"""Finds a browser for the tests. Run as a script, it fetches Playwright's own if there is none."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    # The same engine without the browser's window, which costs most of the time to open a page.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
DOWNLOAD_TIMEOUT_SECONDS = 300


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def find(playwright):
    own = playwright.chromium.executable_path
    return on_path() or (own if Path(own).exists() else None)


def fetch_if_missing():
    with sync_playwright() as playwright:
        if find(playwright):
            return
    print("No Chromium or Chrome is on PATH. Fetching Playwright's own…", file=sys.stderr)
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=DOWNLOAD_TIMEOUT_SECONDS)
    except subprocess.SubprocessError:
        print("That failed, so the browser tests will be skipped.", file=sys.stderr)


if __name__ == "__main__":
    fetch_if_missing()
