"""Screens as pictures: framed, side by side, and small enough to keep in git."""

import io

from PIL import Image, ImageDraw

INK = "#2b2533"
SMOOTHING = 4
LOADED = """async () => {
    await document.fonts.ready;
    await Promise.all([...document.images].map((image) => {
        image.loading = "eager";
        return image.decode();
    }));
    document.activeElement.blur();
}"""


def _rounded(size, radius):
    mask = Image.new("L", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * SMOOTHING, fill=255)
    return mask.reduce(SMOOTHING)


def framed(page, rim=8, radius=14):
    page.evaluate(LOADED)
    screen = Image.open(io.BytesIO(page.screenshot()))
    device = Image.new("RGBA", (screen.width + 2 * rim, screen.height + 2 * rim), INK)
    device.paste(screen, (rim, rim), _rounded(screen.size, radius - rim))
    device.putalpha(_rounded(device.size, radius))
    return device


def side_by_side(tv, phone, gap=28):
    left, right = framed(tv, rim=14, radius=20), framed(phone, rim=12, radius=30)
    height = max(left.height, right.height)
    both = Image.new("RGBA", (left.width + gap + right.width, height))
    both.paste(left, (0, height - left.height))
    both.paste(right, (left.width + gap, height - right.height))
    return both


def save(picture, path):
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
