"""What the converter reports."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    """Nothing is converted."""

    NO_SERVICES = auto()
    NOT_A_MAPPING = auto()
    NOT_A_LIST = auto()
    BAD_NUMBER = auto()
    BAD_SIZE = auto()
    BAD_PORT = auto()
    BAD_COMMAND = auto()
    BAD_RULE = auto()
    SAME_NAME = auto()
    UNKNOWN_SIDEKICK = auto()
    NO_VALUE = auto()


class Dropped(StrEnum):
    SETTING = auto()
    UNKNOWN_RULE = auto()
    UNKNOWN_SERVICE = auto()
    UNKNOWN_CONTAINER = auto()
    NOT_A_LABEL = auto()
    HOST_SETTING = auto()
    FOR_GLOBAL = auto()
    NOT_A_CONTAINER = auto()
    UNKNOWN_VALUE = auto()
    ANY_FREE_PORT = auto()
    EMPTY_COMMAND = auto()
    OVERRULED = auto()


class Approximated(StrEnum):
    RENAMED = auto()
    NO_IMAGE = auto()
    VARIABLE = auto()
    DEFAULT_VALUE = auto()
    EMPTY_VALUE = auto()
    ONLY_EXPOSED = auto()
    UNQUOTED = auto()
    SOFT_RULE = auto()
    CASE = auto()
    NEVER_MATCHES = auto()
    ONE_POD_FOR_ALL = auto()
    OWN_COMPANY = auto()
    BOTH_WAYS = auto()
    WHOLE_SERVICE = auto()
    OTHER_STACK = auto()
    LIMIT_AS_REQUEST = auto()
    ROUTING_MESH = auto()
    MANAGER = auto()
    SPREAD = auto()
