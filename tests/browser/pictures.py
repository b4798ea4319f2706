"""Drawing on a page's paper, and reading the pixels that it shows.

Places are shares of the paper: (0, 0) is its top left corner and (1, 1) its bottom right.
"""

import io
import math
import time

from PIL import Image, ImageChops

from tests.browser.devices import button

WHITE, BLACK = (255, 255, 255), (0x26, 0x23, 0x2B)
RED, YELLOW, BLUE = (0xE5, 0x35, 0x2B), (0xFF, 0xD5, 0x21), (0x1F, 0x62, 0xD6)
_PATIENCE_SECONDS = 45


def paper(page):
    return page.locator(".ink-picture")


def on_screen(page, places):
    paper(page).wait_for()
    box = paper(page).bounding_box()
    return [
        {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]} for x, y in places
    ]


def press_along(page, *places):
    """Leaves the mouse down."""
    first, *rest = on_screen(page, places)
    page.mouse.move(**first)
    page.mouse.down()
    for place in rest:
        page.mouse.move(**place)


def draw(page, *places):
    press_along(page, *places)
    page.mouse.up()


def pick(page, *names):
    for name in names:
        button(page, name).click()


def circle(x, y, radius):
    turns = [step * math.tau / 12 for step in range(14)]
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn) * 4 / 3) for turn in turns]


def draw_scene(page):
    """A yellow sun with a red rim in a blue sky, over a thin line that is partly rubbed out."""
    draw(page, *circle(0.3, 0.35, 0.18))
    pick(page, "Thin")
    draw(page, (0.02, 0.8), (0.4, 0.7), (0.7, 0.85), (0.98, 0.75))
    pick(page, "Fill")
    for colour, place in [("Yellow", (0.3, 0.35)), ("Blue", (0.8, 0.2)), ("Red", (0.475, 0.35))]:
        pick(page, colour)
        draw(page, place)
    pick(page, "Erase", "Huge")
    draw(page, (0.8, 0.6), (0.6, 0.9))


def picture(page):
    """The screen's own pixels, without the paper's very edge or a button that lies on it."""
    hide = "(node) => node.nextElementSibling?.style.setProperty('opacity', 0)"
    paper(page).evaluate(hide)
    image = Image.open(io.BytesIO(paper(page).screenshot())).convert("RGB")
    # A screenshot takes whole CSS pixels, and the paper may begin in the middle of one.
    box, density = paper(page).bounding_box(), page.evaluate("devicePixelRatio")
    left, top = (math.floor(box[side] % 1 + 0.5) * density for side in "xy")
    width, height = (round(box[side] * density) for side in ("width", "height"))
    image = image.crop((left, top, left + width, top + height))
    across, down = width * 0.02, height * 0.02
    return image.resize(image.size, box=(across, down, width - across, height - down))


def colour_at(image, x, y):
    return image.getpixel((int(x * image.width), int(y * image.height)))


def difference(first, second):
    """The most, out of 255, by which any colour differs in any cell of an 80 by 60 grid."""
    cells = [image.resize((80, 60), Image.Resampling.HAMMING) for image in (first, second)]
    return max(most for _, most in ImageChops.difference(*cells).getextrema())


def wait_for_picture(page, wanted):
    """Ink reaches a viewer in its own time, so look until `wanted(picture)` holds."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not wanted(picture(page)):
        assert time.monotonic() < deadline, "The paper never showed the picture."
