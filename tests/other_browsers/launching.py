"""Starting WebKit and Firefox, each with a new profile and with nothing to say to the internet."""

import os
import subprocess
from contextlib import contextmanager
from glob import glob
from typing import NamedTuple

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.programs import needed


class Device(NamedTuple):
    width: int
    height: int
    is_touched: bool


PHONE, LAPTOP = Device(360, 640, True), Device(1280, 800, False)

# geckodriver itself turns off updates, telemetry, studies and Safe Browsing.
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.network.url": "",
}
_COARSE, _FINE_AND_HOVERING = 1, 6
# MiniBrowser's toolbar would keep its window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }"
_AS_SAFARI = "Mozilla/5.0 AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15"


@contextmanager
def firefox(device, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    pointer = _COARSE if device.is_touched else _FINE_AND_HOVERING
    pointers = dict.fromkeys(
        ("ui.primaryPointerCapabilities", "ui.allPointerCapabilities"), pointer
    )
    options.set_preference("ui.useOverlayScrollbars", 1)  # as on a phone, they take no room
    for name, value in (_QUIET_FIREFOX | pointers).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(needed("geckodriver"), env=_at_home_in(folder))
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be as narrow as a phone.
        size = {"width": device.width, "height": device.height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield driver


@contextmanager
def webkit(device, folder):
    program = needed("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = needed("MiniBrowser", *glob("/usr/lib*/*/webkit2gtk-4.*/MiniBrowser"))
    options.add_argument("--automation")
    if device.is_touched:
        options.add_argument(f"--user-agent={_AS_SAFARI} Touch")  # for probe.js
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(_NARROW_TOOLBAR)
    with _virtual_screen() as display:
        own = {"DISPLAY": display, "GDK_BACKEND": "x11", "GIO_USE_PROXY_RESOLVER": "dummy"}
        service = webdriver.WebKitGTKService(program, env=_at_home_in(folder) | own)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = 60  # else it may wait for ever
            toolbar = driver.get_window_size()["height"] - driver.execute_script(
                "return innerHeight"
            )
            driver.set_window_size(device.width, device.height + toolbar)
            WebDriverWait(driver, 10).until(
                lambda _: driver.execute_script("return [innerWidth, innerHeight]") == [*device[:2]]
            )
            yield driver


def _at_home_in(folder):
    homes = ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")
    return {**os.environ, **dict.fromkeys(homes, str(folder))}


@contextmanager
def _virtual_screen():
    """Yields the name of a new X display."""
    command = [
        needed("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
