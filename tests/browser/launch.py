from tools.install import find_chrome


def launch_options():
    """For Playwright: the installed Chromium or Chrome, or else its own."""
    return {"executable_path": find_chrome(), "args": ["--disable-quic"]}
