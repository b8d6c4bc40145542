"""Puffs, sparks, confetti and the shake of an impact."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sin
from random import Random

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from tablee_client.stage import shapes
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import COLOURS, GLOW, GOLD, PAPER, WHITE

_MOST = 400
_SHAKE_SECONDS = 0.28


@dataclass(slots=True)
class _Particle:
    place: Vector2
    speed: Vector2
    colour: str
    size: float
    life: float
    gravity: float
    age: float = 0.0


@lru_cache(512)
def _dot(colour: str, radius: int) -> Surface:
    dot = shapes.clear((2 * radius + 3, 2 * radius + 3), colour)
    pygame.draw.aacircle(dot, colour, (radius + 1, radius + 1), radius)
    return dot


class Particles:
    def __init__(self) -> None:
        self._all: list[_Particle] = []
        self._shake = 0.0
        self._rng = Random(0)

    @property
    def busy(self) -> bool:
        return bool(self._all) or self._shake > 0

    def puff(self, where: Point, size: float = 30, colour: str = PAPER) -> None:
        self._burst(where, 10, (colour, WHITE), size * 3, size / 7, 0.4, -30)

    def sparks(self, where: Point, size: float = 60, colour: str = GOLD) -> None:
        self._burst(where, 26, (colour, GLOW, WHITE), size * 5, 2 + size / 30, 0.55, 380)

    def rubble(self, where: Point, size: float = 60, colour: str = "#6b5a6e") -> None:
        self._burst(where, 20, (colour, "#3a3046", "#b8a9a0"), size * 2.6, 2 + size / 18, 0.7, 620)

    def confetti(self, where: Point) -> None:
        self._burst(where, 70, COLOURS, 620, 6, 1.7, 330)

    def shake(self) -> None:
        self._shake = _SHAKE_SECONDS

    def clear(self) -> None:
        self._all, self._shake = [], 0.0

    def advance(self, seconds: float) -> None:
        self._shake = max(0.0, self._shake - seconds)
        for each in self._all:
            each.age += seconds
            each.speed *= 0.12**seconds
            each.speed.y += each.gravity * seconds
            each.place += each.speed * seconds
        self._all = [each for each in self._all if each.age < each.life]

    def draw(self, canvas: Canvas) -> None:
        if canvas.reduced_motion:
            return
        scale, dots = canvas.scale, []
        for each in self._all:
            if radius := int(each.size * scale * (1 - (each.age / each.life) ** 2)):
                dots.append((_dot(each.colour, radius), each.place * scale - (radius + 1, radius + 1)))
        canvas.surface.fblits(dots)
        if self._shake:
            reach = 7 * canvas.scale * self._shake / _SHAKE_SECONDS
            canvas.surface.scroll(round(reach * sin(90 * self._shake)), round(reach * sin(67 * self._shake) / 2))

    def _burst(
        self, where: Point, count: int, colours: Sequence[str], speed: float, size: float, life: float, gravity: float
    ) -> None:
        rng = self._rng
        for _ in range(min(count, _MOST - len(self._all))):
            heading = Vector2(speed * rng.uniform(0.35, 1), 0).rotate(rng.uniform(0, 360))
            grain, lasts = size * rng.uniform(0.6, 1.2), life * rng.uniform(0.7, 1)
            self._all.append(_Particle(Vector2(where), heading, rng.choice(colours), grain, lasts, gravity))
