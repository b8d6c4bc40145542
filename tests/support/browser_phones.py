"""Phones in Chromium. It is driven from a thread, while the window's frames go on."""

import shutil
from concurrent.futures import ThreadPoolExecutor, wait

from tests.support.socket_phone import next_key

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# A name that is not the machine's own makes a context that is not secure, as on a LAN.
LAN_NAME = "couch.test"
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_STATE = """() => {
  const body = document.body, live = [...document.querySelectorAll('button.live[data-key]')];
  return {
    ready: body.ariaBusy !== 'true' && !body.matches('.sending, .away'),
    awaited: body.matches('.awaited'),
    live: Object.fromEntries(live.map((each) => [each.dataset.key, each.matches('.chosen')])),
    small: live.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.dataset.key),
    unlabelled: live.filter((each) => !each.ariaLabel).map((each) => each.dataset.key),
    wide: document.querySelector('main').scrollWidth > innerWidth,
  };
}"""
_AIM = """(key) => {
  const button = document.querySelector(`[data-key="${key}"]`);
  button?.scrollIntoView({block: 'center', inline: 'center'});
  const box = button?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Browser:
    def __init__(self, user):
        from playwright.sync_api import sync_playwright

        self.user, self.errors, self._thread = user, [], ThreadPoolExecutor(1)
        self._playwright = self.run(sync_playwright().start)
        self.chromium = self.run(lambda: self._playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS))

    def run(self, job):
        future = self._thread.submit(job)
        self.user.frame(0.25)
        self.user.until(lambda: not wait([future], 0.02).not_done, patience=120)
        return future.result()

    def close(self):
        self._thread.submit(self.chromium.close).result()
        self._thread.submit(self._playwright.stop).result()
        self._thread.shutdown()


class BrowserPhone:
    def __init__(self, browser, url=None, size=(390, 700), language="en-GB", density=1):
        self.run, self.user = browser.run, browser.user

        def open_page():
            viewport = dict(zip(("width", "height"), size, strict=True))
            context = browser.chromium.new_context(
                viewport=viewport, has_touch=True, is_mobile=True, locale=language, device_scale_factor=density
            )
            page = context.new_page()
            page.on("pageerror", lambda error: browser.errors.append(str(error)))
            page.on("console", lambda line: "Content Security" in line.text and browser.errors.append(line.text))
            page.goto(url or self.user.app.phones.url)
            return page

        self.page = self.run(open_page)

    def state(self):
        state = self.run(lambda: self.page.evaluate(_STATE))
        assert not (state["small"] or state["unlabelled"] or state["wide"]), state
        return state

    def text(self, selector):
        return self.run(lambda: self.page.text_content(selector))

    def wait_for(self, key):
        self.user.until(lambda: (state := self.state())["ready"] and key in state["live"])

    def _touch(self, key):
        self.run(lambda: (place := self.page.evaluate(_AIM, key)) and self.page.touchscreen.tap(*place))

    def tap(self, key):
        self.wait_for(key)
        self._touch(key)

    def type(self, field, text):
        self.run(lambda: self.page.fill(f"input[name={field}]", text))
        self.user.until(lambda: self.state()["ready"])
        self.run(lambda: self.page.tap(".field button"))

    def join(self, name):
        self.type("name", name)
        self.wait_for("leave")
        return self

    def hold(self, key):
        def long_press():
            x, y = self.page.evaluate(_AIM, key)
            session = self.page.context.new_cdp_session(self.page)
            session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
            self.page.wait_for_selector("#tip")
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        self.run(long_press)

    def play_one_tap(self, rng):
        """The key that it pressed, if it had anything to press."""
        state = self.state()
        if state["ready"] and state["awaited"] and (key := next_key(state["live"], rng)):
            if key == "seal" and rng.random() < 0.6:
                self.run(lambda: self.page.tap(".amount button >> nth=1"))
            self._touch(key)
            return key
        return None

    def save_picture(self, path):
        self.run(lambda: self.page.screenshot(path=path))
