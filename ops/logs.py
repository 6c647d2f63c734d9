"""Every line that is logged, by Cutbook or by a library, is JSON on standard error, with its request's id."""

import logging
import sys
import threading

import msgspec
import structlog
from structlog.typing import EventDict, Processor


def log_to_stderr() -> None:
    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        _outside_any_request,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    # Cutbook's own lines, one for each request, go straight out: the standard library's logging is far slower.
    structlog.configure(
        processors=[
            *shared,
            structlog.processors.JSONRenderer(lambda line, **_: msgspec.json.encode(line, enc_hook=str)),
        ],
        wrapper_class=structlog.make_filtering_bound_logger("info"),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[structlog.stdlib.add_logger_name, *shared],
            processor=structlog.processors.JSONRenderer(separators=(",", ":")),
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(capture=True)
    logging.raiseExceptions = False  # A full disk is not reported to the same full disk.
    threading.excepthook = lambda failure: structlog.get_logger().error("fault", exc_info=failure.exc_value)


def _outside_any_request(logger: object, method: str, line: EventDict) -> EventDict:
    line.setdefault("request_id", None)
    return line
