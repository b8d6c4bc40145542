"""Makes every sound and piece of music in `sounds/`: python -m tablee_assets._synth"""

import wave
from array import array
from collections.abc import Iterable, Sequence
from math import exp, pi, sin
from random import Random

from tablee_assets import ROOT

RATE = 22050
Samples = list[float]
# Each partial as (frequency ratio, loudness, decay ratio).
Timbre = Sequence[tuple[float, float, float]]
PURE: Timbre = [(1, 1, 1)]
WOOD: Timbre = [(1, 1, 1), (2.76, 0.4, 2.5), (5.4, 0.15, 4)]
BELL: Timbre = [(1, 1, 1), (2, 0.35, 1.6), (3.01, 0.18, 2.4), (4.2, 0.08, 3.5)]
STRING: Timbre = [(n, 1 / n**1.6, n**0.8) for n in range(1, 7)]
BRASS: Timbre = [(n, 1 / n, 1 + n / 8) for n in range(1, 8)]
GONG: Timbre = [(1, 1, 1), (1.48, 0.7, 1.2), (2.13, 0.6, 1.1), (2.74, 0.4, 1.7), (3.92, 0.3, 2), (5.1, 0.2, 3)]


def pitch(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def tone(note: float, seconds: float, timbre: Timbre = PURE, attack: float = 0.003, bend: float = 0) -> Samples:
    samples = [0.0] * int(seconds * RATE)
    for ratio, loudness, decay in timbre:
        phase = 0.0
        for index in range(len(samples) if pitch(note) * ratio < RATE / 2 else 0):
            part = index / len(samples)
            phase += 2 * pi * ratio * pitch(note + bend * part) / RATE
            samples[index] += (
                loudness * sin(phase) * exp(-4 * decay * part) * (1 - part) * min(1, index / RATE / attack)
            )
    return samples


def noise(seconds: float, bright: float, fade_to: float | None = None, attack: float = 0.02) -> Samples:
    """Filtered noise. `bright` runs from 0 (a rumble) to 1 (a hiss), and `attack` is a share of the length."""
    rng, count, level, samples = Random(1), int(seconds * RATE), 0.0, []
    for index in range(count):
        part = index / count
        opening = bright if fade_to is None else bright + (fade_to - bright) * part
        level += opening * (rng.uniform(-1, 1) - level)
        samples.append(level / opening**0.5 * min(1, part / attack) * (1 - part) ** 2)
    return samples


def mix(parts: Iterable[tuple[float, float, Samples]], loop: float | None = None) -> Samples:
    """Add sounds, each as (start, gain, samples). In a loop, what rings past the end comes back at the start."""
    placed = [(int(start * RATE), gain, samples) for start, gain, samples in parts]
    total = [0.0] * (int(loop * RATE) if loop else max(start + len(samples) for start, _, samples in placed))
    for start, gain, samples in placed:
        for index, sample in enumerate(samples, start):
            total[index % len(total)] += gain * sample
    return total


def run(notes: Sequence[int], gap: float, seconds: float, timbre: Timbre, attack: float = 0.003) -> Samples:
    return mix((index * gap, 1, tone(note, seconds, timbre, attack)) for index, note in enumerate(notes))


def knock(note: int, grit: float = 0.5) -> Samples:
    return mix([(0, 1, tone(note, 0.13, WOOD, bend=-2)), (0, grit, noise(0.03, 0.5))])


def drum(note: int) -> Samples:
    return mix([(0, 1, tone(note, 0.45, WOOD, bend=-7)), (0, 0.5, noise(0.12, 0.12))])


def piece(seed: int, chords: Sequence[Sequence[int]], beat: float, timbre: Timbre) -> Samples:
    """A quiet loop: a soft chord to each bar of eight beats, under a melody that wanders over its notes."""
    rng, parts, step = Random(seed), [], 2
    for bar, chord in enumerate(chords):
        start = bar * 8 * beat
        parts += [(start, 0.3, tone(note, 11 * beat, PURE, attack=2 * beat)) for note in (chord[0] - 12, *chord[:3])]
        scale = sorted({note + octave for note in chord for octave in (0, 12)})
        for count in range(8):
            step = min(len(scale) - 1, max(0, step + rng.choice((-2, -1, -1, 1, 1, 2))))
            if count == 0 or rng.random() < 0.6:
                parts.append((start + count * beat, rng.uniform(0.2, 0.35), tone(scale[step], 5 * beat, timbre)))
    loop = len(chords) * 8 * beat
    dry = mix(parts, loop)
    return mix([(0, 1, dry), (1.5 * beat, 0.3, dry)], loop)


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak level and samples."""
    rubble = [(0.07 * index, 0.8 - 0.08 * index, knock(50 + index * 5 % 11)) for index in range(8)]
    shards = [(0.035 * index, 0.35, tone(88 + index * 7 % 12, 0.2, BELL)) for index in range(7)]
    chord = [(0.54, 0.6, tone(note, 1.5, BRASS, 0.03)) for note in (60, 67, 72, 76)]
    war_horns = [
        (start, 0.5, tone(note, 1.6, BRASS, 0.06)) for start, note in ((0, 50), (0.3, 57), (0.6, 62), (0.6, 65))
    ]
    return {
        "click": (0.3, knock(79, 0.3)),
        "hover": (0.07, tone(88, 0.04)),
        "refuse": (0.3, run([52, 49], 0.09, 0.16, WOOD)),
        "select": (0.3, tone(76, 0.12, WOOD, bend=4)),
        "undo": (0.3, tone(76, 0.2, WOOD, bend=-9)),
        "whoosh": (0.22, noise(0.3, 0.04, 0.3, 0.5)),
        "curtain": (0.25, noise(0.55, 0.12, 0.02, 0.3)),
        "turn": (0.35, run([79, 84], 0.13, 0.7, BELL)),
        "chat": (0.25, run([84, 88], 0.06, 0.16, PURE)),
        "join": (0.3, run([72, 76, 79], 0.07, 0.3, WOOD)),
        "deal": (0.3, mix((0.07 * index, 1, noise(0.07, 0.6, 0.2, 0.2)) for index in range(4))),
        "flip": (0.35, mix([(0, 0.6, noise(0.14, 0.2, 0.8, 0.6)), (0.15, 1, noise(0.04, 0.5))])),
        "place": (0.55, mix([(0, 1, tone(45, 0.22, WOOD, bend=-5)), (0, 0.5, noise(0.1, 0.15))])),
        "token": (0.45, mix([(0, 1, knock(72)), (0.07, 0.3, knock(74))])),
        "step": (0.3, knock(66, 0.2)),
        "fuse": (0.35, mix([(0, 0.5, tone(72, 0.18, attack=0.1, bend=12)), (0.13, 1, tone(91, 0.5, BELL))])),
        "discard": (0.2, noise(0.25, 0.4, 0.03, 0.1)),
        "complete": (0.45, run([72, 76, 79, 84], 0.07, 0.7, BELL)),
        "effect": (0.3, run([79, 83, 86, 91, 95], 0.04, 0.35, BELL)),
        "tick": (0.18, tone(84, 0.05, WOOD)),
        "horn": (0.45, mix([(0, 1, tone(50, 0.3, BRASS, 0.04)), (0.2, 1, tone(57, 0.9, BRASS, 0.05))])),
        "gong": (0.55, tone(43, 2.0, GONG, 0.01)),
        "seal": (0.5, mix([(0, 1, tone(40, 0.2, WOOD)), (0, 0.4, noise(0.06, 0.1))])),
        "lunge": (0.3, noise(0.2, 0.05, 0.6, 0.8)),
        "impact": (
            0.8,
            mix([(0, 1.2, tone(43, 0.35, bend=-12)), (0, 0.8, noise(0.2, 0.6, 0.1)), (0, 0.25, tone(86, 0.4, GONG))]),
        ),
        "shatter": (0.45, mix([(0, 0.7, noise(0.3, 0.9, 0.4)), *shards])),
        "crumble": (0.6, mix([(0, 1.3, noise(0.9, 0.04, 0.01)), *rubble])),
        "march": (0.3, mix((0.08 * index, 1, knock(52 + index % 2 * 3, 0.9)) for index in range(4))),
        "hammers": (0.35, mix((0.13 * index, 1, knock(74 + index * 3 % 5)) for index in range(5))),
        "drums": (0.75, mix((0.125 * index, 0.4 if index % 2 else 1, drum(45 + index % 2 * 5)) for index in range(6))),
        "war": (0.7, mix([(0, 1.6, drum(41)), (0, 0.6, tone(38, 2.0, GONG, 0.01)), *war_horns])),
        "victory": (0.4, run([67, 72, 79], 0.09, 0.6, STRING)),
        "damage": (0.5, mix([(0, 1, tone(46, 0.4, BRASS, bend=-5)), (0, 0.8, noise(0.15, 0.3))])),
        "mend": (0.35, mix([(0, 1, knock(69)), (0.12, 1, knock(69)), (0.26, 0.8, tone(81, 0.5, BELL))])),
        "harvest": (0.4, run([60, 64, 67, 69, 72, 76, 79], 0.08, 0.9, STRING)),
        "fanfare": (0.55, mix([(0, 1, run([67, 67, 69], 0.18, 0.22, BRASS, 0.02)), *chord])),
        "music-mu": (
            0.4,
            piece(3, [(60, 64, 67, 71), (57, 60, 64, 67), (53, 57, 60, 64), (55, 59, 62, 64)] * 2, 0.5, BELL),
        ),
        "music-fondations": (
            0.4,
            piece(5, [(50, 57, 62, 65), (48, 55, 60, 64), (46, 53, 58, 62), (45, 52, 57, 60)] * 2, 0.55, WOOD),
        ),
        "music-lotus": (
            0.4,
            piece(
                8,
                [(57, 64, 67, 69, 72), (55, 62, 64, 67, 69), (53, 60, 62, 67, 69), (52, 57, 62, 64, 67)] * 2,
                0.52,
                STRING,
            ),
        ),
    }


def main() -> None:
    (ROOT / "sounds").mkdir(exist_ok=True)
    for name, (peak, samples) in sounds().items():
        gain = 32767 * peak / max(map(abs, samples))
        with wave.open(str(ROOT / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())


if __name__ == "__main__":
    main()
