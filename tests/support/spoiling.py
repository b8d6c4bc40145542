"""Arbitrary JSON, and valid JSON with one thing wrong."""

import json

from hypothesis import strategies as st

SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=12)
AWKWARD = st.sampled_from([-1, 0, 1, 2**70, "", " ", "\x00", "\ud800", "0,0", "p0", "a", "mu", [], {}])
JSON = st.recursive(
    SCALARS | AWKWARD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=6,
)


@st.composite
def spoiled(draw, valid):
    whole = holder = json.loads(json.dumps(valid))
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    if draw(st.integers(0, 3)):
        holder[key] = draw(AWKWARD | JSON)
    else:
        del holder[key]
    return whole
