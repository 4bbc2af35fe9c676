"""Lines of the first format, in which one line held all of a person, or of the group."""

from pife_core.friends.group.entries import ACCOUNT, FACE, MERGED, NAME, NONE, RULES, TITLE

KINDS = ("m", "p", "g")


def upgrade(line: str) -> list[str]:
    """The lines that say the same today. They have yet to be validated."""
    match line.split(" "):
        case ["m", id_, term, rounds, day, time, venue, rules, placings]:
            placed = sum(":0:" not in placing for placing in placings.split(","))
            result = f"{rounds} {placed or NONE} {venue} {NONE} {NONE} {rules} {placings}"
            return [f"{ACCOUNT} {id_} {day} {time} {term} {result}"]
        case ["p", id_, version, face, merged_into, *name]:
            # A merge could not be split then, so a line without one only means that it had not heard.
            merges = [] if merged_into == NONE else [f"{MERGED} {id_} {version} {merged_into}"]
            faces = [] if (version, face) == ("0", NONE) else [f"{FACE} {id_} {version} {face}"]
            return [f"{NAME} {id_} {version} {' '.join(name)}", *faces, *merges]
        case ["g", id_, version, rules, seats, *name]:
            return [f"{TITLE} {id_} {version} {' '.join(name)}", f"{RULES} {id_} {version} {rules} {seats}"]
    return [line]
