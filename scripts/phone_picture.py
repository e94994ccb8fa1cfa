"""Make the picture of the published page, from real play: `python -m scripts.phone_picture`. Needs Chromium."""

from base64 import b64encode
from pathlib import Path

from benchmarks.browser import bundled_site, chromium, hosted, settle

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "phone.png"
WIDTH, HEIGHT, GAP = 360, 720, 24
IDEA = "could I nudge that peg out with my nose?"
MOST_MOVES = 16
FRAME = f"width:{WIDTH}px;border-radius:22px;box-shadow:0 0 0 1px #0003,0 6px 16px #0003"


def main() -> None:
    with chromium() as browser, hosted(bundled_site("house")) as address:
        phone = browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}, is_mobile=True, has_touch=True)
        page, screens = phone.new_page(), []

        def photograph() -> None:
            page.evaluate("document.activeElement.blur()")
            page.wait_for_timeout(1500)
            screens.append(b64encode(page.screenshot()).decode())

        def tap(selector: str) -> None:
            page.locator(selector).last.tap()
            settle(page)

        page.goto(f"{address}?seed=1&rolls=4,3{',6' * 2 * MOST_MOVES}")
        page.locator("#loading").wait_for(state="hidden", timeout=120_000)
        photograph()
        tap("text=terrier")
        tap("#begin")
        page.fill("#line", IDEA)
        tap("#send")
        photograph()
        page.emulate_media(color_scheme="dark")
        tap(".foot .primary")
        photograph()
        # Onward by whatever is new: a way not yet taken, or else the first choice.
        for _ in range(MOST_MOVES):
            new_way = page.locator(".choices li button", has_text="go ").filter(has_not_text=" to ")
            (new_way if new_way.count() else page.locator(".foot button")).first.tap()
            settle(page)
        tap("nav [data-opens=map]")
        photograph()

        row = "".join(f'<img src="data:image/png;base64,{screen}" style="{FRAME}">' for screen in screens)
        sheet = browser.new_page(viewport={"width": len(screens) * (WIDTH + GAP) + GAP, "height": HEIGHT + 2 * GAP})
        sheet.set_content(f'<body style="display:flex;gap:{GAP}px;margin:{GAP}px;background:#d9cfbb">{row}')
        sheet.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
