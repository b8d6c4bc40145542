"""Prints a new private key and its self-signed certificate, in PEM form.

It runs as a process of its own, once for each store, so that no server holds these libraries in its memory.
`cryptography` would be the usual choice, but its Windows build does not load under Wine 8.
"""

import secrets
import sys
from datetime import UTC, datetime

from asn1crypto import keys, pem, x509
from Crypto.Hash import SHA256
from Crypto.PublicKey import ECC
from Crypto.Signature import DSS

# Clients know a certificate by its fingerprint, so it must never need renewing. The end is RFC 5280's "never".
_VALIDITY = {
    "not_before": {"utc_time": datetime(2000, 1, 1, tzinfo=UTC)},
    "not_after": {"general_time": datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC)},
}
_ALGORITHM = {"algorithm": "sha256_ecdsa"}


def make_certificate() -> bytes:
    key, name = ECC.generate(curve="P-256"), x509.Name.build({"common_name": "tablee-server"})
    content = x509.TbsCertificate(
        {
            "version": "v3",
            "serial_number": 1 + secrets.randbits(128),
            "signature": _ALGORITHM,
            "issuer": name,
            "subject": name,
            "validity": _VALIDITY,
            "subject_public_key_info": keys.PublicKeyInfo.load(key.public_key().export_key(format="DER")),
        }
    )
    signature = DSS.new(key, "fips-186-3", encoding="der").sign(SHA256.new(content.dump()))
    signed = {"tbs_certificate": content, "signature_algorithm": _ALGORITHM, "signature_value": signature}
    certificate: bytes = pem.armor("CERTIFICATE", x509.Certificate(signed).dump())
    return f"{key.export_key(format='PEM')}\n".encode() + certificate


if __name__ == "__main__":
    sys.stdout.buffer.write(make_certificate())
