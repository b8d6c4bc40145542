"""People's own pictures. Each is kept as a small JPEG, and named after its content."""

import hashlib
import io
import re
import warnings
from pathlib import Path

from tablee.engine.errors import CodedError
from tablee.packs import limits, problems

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif")
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF")
_PAPER = "#f4ead5"


def picture_id(content: bytes) -> str:
    return f"photo-{hashlib.sha256(content).hexdigest()[:20]}"


def is_picture_id(art: str) -> bool:
    return re.fullmatch(r"photo-[0-9a-f]{20}", art) is not None


def read_picture(path: Path) -> bytes:
    """Reduced. May raise CodedError or OSError."""
    if path.stat().st_size > limits.PICTURE_BYTES:
        raise CodedError(problems.TooLarge(limits.PICTURE_BYTES // 2**20))
    return reduced(path.read_bytes())


def reduced(content: bytes) -> bytes:
    """Upright, small, and without the camera's data. Its own result comes back unchanged. May raise CodedError."""
    from PIL import Image, ImageOps

    too_many = CodedError(problems.TooManyPixels(limits.PICTURE_PIXELS // 10**6))
    side = limits.KEPT_SIDE
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_many
            small = max(image.size) <= side and len(content) <= limits.KEPT_BYTES
            if small and image.format == "JPEG" and image.mode == "RGB" and not {"exif", "xmp"} & image.info.keys():
                image.load()
                return content
            image.draft("RGB", (side, side))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except CodedError:
        raise
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        raise CodedError(problems.NotAPicture()) from None
    upright.thumbnail((side, side))
    flat = Image.new("RGB", upright.size, _PAPER)
    flat.paste(upright, mask=upright)
    for quality in (85, 60, 30):
        flat.save(saved := io.BytesIO(), "JPEG", quality=quality)
        if saved.tell() <= limits.KEPT_BYTES:
            break
    return saved.getvalue()
