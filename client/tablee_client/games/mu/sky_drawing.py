"""The backdrop: a sky with drifting clouds."""

from tablee_client.stage.canvas import Canvas

# Each as its sprite, its height in the sky, its width and its speed.
_CLOUDS = (("1", 0.16, 380, 9), ("2", 0.42, 460, 6), ("3", 0.64, 340, 12), ("1", 0.8, 560, 4))


class SkyDrawing:
    def __init__(self) -> None:
        self._seconds_paused = self._seconds_drifted = 0.0
        self._dimmed = False

    def dim_table(self, canvas: Canvas, alpha: float) -> None:
        """The clouds pause behind a dimmed table, which leaves the frame's time to the animation."""
        canvas.veil(alpha)
        self._dimmed = True

    def draw(self, canvas: Canvas) -> None:
        if self._dimmed:
            self._seconds_paused, self._dimmed = canvas.time - self._seconds_drifted, False
        self._seconds_drifted = canvas.time - self._seconds_paused
        canvas.backdrop("mu/sky")
        for number, (cloud, height, width, speed) in enumerate(_CLOUDS):
            x = (430 * number + 300 + speed * self._seconds_drifted) % (canvas.box.w + width) - width
            canvas.sprite(f"mu/cloud-{cloud}", (x, canvas.box.h * height, width, width * 0.4))
