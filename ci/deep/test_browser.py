"""index.html in headless Chromium, light and dark, wide and at a phone's width."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

ROOT = Path(__file__).resolve().parents[2]
# The lowest contrast between any text and what lies behind it, as WCAG 2 defines it.
LEAST_CONTRAST = r"""
const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
const light = (colour) => channels(colour).slice(0, 3).map((c) => c / 255)
  .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
  .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
const behind = (each) => {
  const colour = getComputedStyle(each).backgroundColor;
  return channels(colour)[3] === 0 ? behind(each.parentElement) : colour;
};
return Math.min(...[...document.querySelectorAll("body :is(span, p, a, b)")].map((each) => {
  const ratio = light(getComputedStyle(each).color) / light(behind(each));
  return Math.max(ratio, 1 / ratio);
}));
"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for name, *arguments in [
        ("prove", "bit_array", "--function", "hf_bit_array_set"),
        ("coverage", "bit_array"),
        ("fuzz", "fuzz/tests/zoo/bitset.c", "--runs=2000", "--seed=1", "--", "-DFAULT=STALE_WORD"),
        ("report", folder),
    ]:
        command = [ROOT / "ci" / "holdfast", name, "--out", folder / name, *arguments]
        assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode in (0, 1)
    return (folder / "report" / "index.html").as_uri()


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    for flag in ("--headless=new", "--no-first-run", "--disable-quic", *offline):
        options.add_argument(flag)
    if os.geteuid() == 0:  # Chromium's own sandbox does not start as root.
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    program = shutil.which("chromedriver")
    assert program, "chromedriver is not on PATH: run ci/setup --deep"
    with webdriver.Chrome(service=Service(program), options=options) as driver:
        yield driver


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1200])
def test_a_function_can_be_found_and_read(browser, page, scheme, width):
    screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    features = [{"name": "prefers-color-scheme", "value": scheme}]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
    browser.get(page)
    assert "resize" in browser.find_element(By.CLASS_NAME, "trace").text

    browser.find_element(By.ID, "filter").send_keys("hf_bit_array_set full")
    [shown] = browser.find_elements(By.CSS_SELECTOR, ".function:not([hidden])")
    shown.find_element(By.TAG_NAME, "summary").click()
    assert "requires" in shown.find_element(By.CSS_SELECTOR, ".source .proved").text
    assert "hf_check_index" in shown.find_element(By.CSS_SELECTOR, ".source .run").text

    assert browser.find_element(By.CLASS_NAME, "heading").is_displayed() == (width > 700)
    assert "bitset.c:" in browser.find_element(By.CLASS_NAME, "finding").text

    script = browser.execute_script
    assert script("return document.documentElement.scrollWidth") <= width
    background = script("return getComputedStyle(document.body).backgroundColor")
    assert (background == "rgb(255, 255, 255)") == (scheme == "light")
    assert script(LEAST_CONTRAST) >= 4.5
    assert script("return performance.getEntriesByType('resource').length") == 0
    assert browser.get_log("browser") == []
