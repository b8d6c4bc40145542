"""Addresses as people type them."""

import pytest

from tablee.protocol.address import BadAddress, BadHost, BadPort, EmptyAddress, parse_address


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20", "192.168.1.20:7477"),
        (' "192. 168.1.20 : 80" ', "192.168.1.20:80"),
        ("Salon.local 80", "salon.local:80"),
        ("salon:", "salon:7477"),
        ("<tcp://salon:80/>", "salon:80"),
        ("été.local", "xn--t-9fab.local:7477"),
        ("[192.168.1.20]:80", "192.168.1.20:80"),
        ("::1", "[::1]:7477"),
        ("tcp://FE80:0::1%Eth0", "[fe80::1%Eth0]:7477"),
        ("[ ::1 ] : 80", "[::1]:80"),
    ],
)
def test_an_address_is_read_as_it_is_typed(typed, address):
    assert str(parse_address(typed)) == address


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        (EmptyAddress, ["", ' "" ', "tcp://"]),
        (BadPort, ["salon:0", "salon:65536", "salon:x", "[::1]:-1"]),
        (BadHost, [":80", "1.2.3", "my host", "a\nb", "salon/x", "salon?x", "ana@salon", "[::1", "[::1] 80", "a:b:c"]),
    ],
)
def test_no_part_of_a_bad_address_is_silently_dropped(code, texts):
    for text in texts:
        with pytest.raises(BadAddress) as refusal:
            parse_address(text)
        assert type(refusal.value.problem) is code, text
