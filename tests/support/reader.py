"""Someone with a published story open in Chromium."""

import json

from benchmarks.browser import settle

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


class Reader:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(address)
        self.settle()

    def settle(self):
        settle(self.page)
        assert not self.errors
        return self

    def tap(self, *names):
        """Buttons by their whole names, in the open panel if there is one."""
        for name in names:
            panel = self.page.locator("dialog[open]")
            (panel if panel.count() else self.page).get_by_role("button", name=name, exact=True).first.click()
            self.settle()
        return self

    def begin(self):
        self.page.click("#begin")
        return self.settle()

    def say(self, *lines):
        """All at once, as the page allows. Real keys, which are slower, have a test of their own."""
        submit = "(lines) => lines.forEach((typed) => { line.value = typed; line.form.requestSubmit(); })"
        self.page.evaluate(submit, lines)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def download(self, name, folder):
        self.tap("Saves")
        with self.page.expect_download() as started:
            self.tap(name)
        self.tap("Close")
        started.value.save_as(path := folder / started.value.suggested_filename)
        return path

    def load(self, path):
        self.page.set_input_files("#file", path)
        return self.settle()

    def text(self, selector):
        return " ".join(self.page.locator(selector).all_text_contents())

    @property
    def last_page(self):
        return self.text(".page:last-child")

    @property
    def notices(self):
        return self.text("#notices")

    @property
    def room(self):
        return self.text("#standing .room")

    def other_games(self):
        """The first line of each entry under Saves."""
        self.page.evaluate("document.getElementById('kept').append('…')")
        self.page.locator("[data-opens=saves]:visible").click()
        self.page.locator("#kept", has_not_text="…").wait_for(state="attached")
        found = self.page.locator("#kept p").all_text_contents()
        self.tap("Close")
        return found


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
