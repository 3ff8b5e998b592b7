"""A page in a Selenium browser, with as much of Playwright's interface as `tapping.py` uses."""

from dataclasses import dataclass

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 20
# A page may be replaced, or a button hidden, between finding it and tapping it.
_PASSING = (
    exceptions.JavascriptException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
)
_IS_LOADED = "!window.isOld && document.readyState === 'complete'"
_SHOWN = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].filter(
  (each) => each.checkVisibility({ visibilityProperty: true }) && each.innerText.includes(text))"""


class Page:
    def __init__(self, driver, base_url):
        self.driver, self.base_url = driver, base_url

    def goto(self, path):
        self.driver.get(self.base_url + path)
        self._await_scripts()

    def reload(self):
        """Reloads as a person does. Firefox's driver would force it, past the service worker."""
        self.evaluate("() => { window.isOld = true; setTimeout(() => location.reload()); }")
        self._await_scripts()

    def _await_scripts(self):
        """Waits for the page to load. WebKit's driver may return before its modules have run."""
        self.until(lambda: self.evaluate(_IS_LOADED), "the page to load")

    def evaluate(self, code):
        """The value of an expression, or of a function when it is called. A promise is awaited."""
        return self.driver.execute_script(f"const x = ({code}); return x?.call ? x() : x")

    def until(self, condition, what=""):
        """Waits for `condition()` to be true, and returns it."""
        waiting = WebDriverWait(self.driver, PATIENCE, 0.05, _PASSING)
        return waiting.until(lambda _: condition(), f"waited for {what or condition}")

    def locator(self, selector, text=""):
        return Locator(self, selector.removesuffix(":visible"), text)

    def see(self, selector, text=""):
        """Waits for such an element to show, and returns it."""
        return self.until(self.locator(selector, text).all, f"{selector} {text}")[0]

    def tap(self, selector, text=""):
        self.locator(selector, text).tap()

    def fill(self, selector, text):
        box = self.see(selector)
        box.clear()
        box.send_keys(text)

    def select_option(self, selector, value):
        Select(self.see(selector)).select_by_value(value)

    def texts(self, selector):
        return [each.text for each in self.driver.find_elements(By.CSS_SELECTOR, selector)]


@dataclass
class Locator:
    """The elements that match a selector, hold a text and are shown."""

    page: Page
    selector: str
    text: str

    def all(self):
        def look():
            found = self.page.driver.execute_script(_SHOWN, self.selector, self.text)
            return found is not None and [found]  # None if the page went meanwhile

        return self.page.until(look, "a page")[0]

    def count(self):
        return len(self.all())

    def tap(self):
        def click():
            found = self.all()
            try:
                return found and (found[0].click() or True)
            except exceptions.ElementClickInterceptedException:
                # The driver does not scroll to what lies under the pad or the tab bar.
                script = "arguments[0].scrollIntoView({ block: 'center' })"
                self.page.driver.execute_script(script, found[0])
                return False

        self.page.until(click, f"{self.selector} {self.text}")
