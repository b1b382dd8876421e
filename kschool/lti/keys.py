"""Our own keys sign deep links and requests for access. They live in the database, so all servers share them."""

import secrets
import time
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from kschool.lti.models import SigningKey

_VALID_SECONDS = 300


def current() -> SigningKey:
    return SigningKey.objects.first() or _generate()


def rotate() -> SigningKey:
    previous = current()
    SigningKey.objects.exclude(pk=previous.pk).delete()
    return _generate()


def sign(claims: dict[str, Any]) -> str:
    key, now = current(), int(time.time())
    times = {"iat": now - 5, "exp": now + _VALID_SECONDS}  # The platform's clock may be a little behind ours.
    return jwt.encode(claims | times, key.private_pem, "RS256", {"kid": key.jwk["kid"]})


def _generate() -> SigningKey:
    key, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
    numbers = RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)
    jwk = {
        "kty": "RSA",
        "alg": "RS256",
        "use": "sig",
        "kid": secrets.token_hex(8),
        "n": numbers["n"],
        "e": numbers["e"],
    }
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return SigningKey.objects.create(private_pem=private.decode(), public_pem=public.decode(), jwk=jwk)
