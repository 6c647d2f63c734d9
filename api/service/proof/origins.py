"""The name under which a store signs, and its key. One origin never signs two histories."""

import secrets

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from eventsourcing.persistence import Tracking

from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.site import OriginContinued, SigningKeyAdded
from cutbook.domain.record.checkpoint import continued_origin, public_key
from cutbook.domain.refusal import Refusal
from cutbook.projections.proof.stored_checkpoints import latest_checkpoint


def signing_key(service: Service, replace_lost: bool = False) -> tuple[str, Ed25519PrivateKey]:
    """The log's origin and its key, which is made on first use."""
    site = service.site()
    key = service.keyring.key(site.origin) if site.origin else None
    if key and public_key(site.origin, key) in site.public_keys:
        return site.origin, key
    with service.writer.transaction() as transaction:
        origin, known = transaction.site.origin, transaction.site.public_keys
        key = service.keyring.key(origin)
        if key is None and known:
            if not replace_lost:
                raise missing_key(service, origin)
            if service.keyring.last_signed(origin) is None:  # Nobody can say what the old origin has signed.
                key = Ed25519PrivateKey.generate()
                return _continue(service, transaction, key), key
        key = key or service.keyring.keep_key(origin, Ed25519PrivateKey.generate())
        if public_key(origin, key) not in known:
            transaction.add_to_site(service.operator, SigningKeyAdded(public_key(origin, key)))
    return origin, key


def missing_key(service: Service, origin: str) -> Refusal:
    return Refusal(
        "key_unusable",
        f"The signing key is not at {service.keyring.path(origin)}. Put it there or set CUTBOOK_KEYS; "
        "if it is lost, run `cutbook checkpoint --new-key`.",
    )


def mark_as_copy(service: Service, origin: str, size: int) -> None:
    """Beside the log, so that a restored log is its backup's byte for byte."""
    with service.database.writing("projections"):
        service.log.recorder.insert_tracking(Tracking(f"restored.{origin}", size))


def take_over(service: Service) -> None:
    """The store that this was restored from will never be used again."""
    mark_as_copy(service, origin := service.site().origin, 0)
    service.keyring.claim(origin, service.database.location())


def is_copy(service: Service, origin: str) -> bool:
    """Whether another store may be signing as this origin."""
    elsewhere = service.keyring.owner(origin) not in (None, service.database.location())
    return elsewhere or _restored(service, origin) > 0


def shared_with_original(service: Service, origin: str) -> int:
    """How many events are known to be those of the history that this origin stands for."""
    signed = latest_checkpoint(service.database)
    return max(_restored(service, origin), signed.size if signed else 0)


def continue_from(service: Service, origin: str, key: Ed25519PrivateKey) -> None:
    with service.writer.transaction() as transaction:
        if transaction.site.origin == origin:  # unless another process has just done it
            _continue(service, transaction, key)


def _continue(service: Service, transaction: WriteTransaction, key: Ed25519PrivateKey) -> str:
    previous = transaction.site.origin
    shared = shared_with_original(service, previous)
    origin = continued_origin(previous, shared, secrets.token_hex(4))
    service.keyring.keep_key(origin, key)
    events = OriginContinued(origin, previous, shared), SigningKeyAdded(public_key(origin, key))
    transaction.add_to_site(service.operator, *events)
    return origin


def _restored(service: Service, origin: str) -> int:
    return service.log.recorder.max_tracking_id(f"restored.{origin}") or 0
