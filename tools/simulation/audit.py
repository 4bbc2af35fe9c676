"""Once things are calm, every member's page must show what really happened."""

from pife_core.messages.groups import SeasonTable
from tools.simulation.family import Family, Relative, group_of
from tools.simulation.mishaps import mend_everything
from tools.simulation.phone import Phone, require
from tools.simulation.truth import Score, Truth, champions, periods_of

_MOST_PASSES = 4


def audit(family: Family) -> None:
    _calm_down(family)
    family.truth.note_found(family.copies())
    tables = family.truth.tables()
    for relative in family.relatives:
        _check_page(family, relative, tables)
        relative.phone.close()


def _calm_down(family: Family) -> None:
    """Everyone opens the link, and stays. Someone whose phone is empty may have to try again."""
    mend_everything(family)
    waiting = family.relatives
    for _ in range(_MOST_PASSES):
        waiting = [one for one in waiting if not (family.visit(one) and one.phone.link == family.links[-1])]
    family.network.run(5_000)
    for relative in family.relatives:
        require(family.sync(relative.phone), f"{relative.name}'s phone never caught up")
    family.network.run(5_000)


def _check_page(family: Family, relative: Relative, tables: dict[str, dict[str, Score]]) -> None:
    phone, truth = relative.phone, family.truth
    page = family.do(phone, "group-page")
    listed = [person for person in truth.people() if not truth.value(f"h {person}")]
    all_time = {person: tables["all"].get(person, (0, 0, 0)) for person in listed}
    _check_table(truth, relative, page["allTime"], all_time)
    if me := page["who"]["me"]:
        require(me["id"] == truth.resolve(relative.id), f"{relative.name}'s phone is {me['name']}")

    period = family.random.choice(sorted(tables.keys() - {"all"}) or ["2027"])
    _check_table(truth, relative, family.do(phone, "group-season", period=period), tables.get(period, {}))
    if relative is family.relatives[0]:
        _check_titles(family, phone, tables)


def _check_table(truth: Truth, relative: Relative, shown: SeasonTable, expected: dict[str, Score]) -> None:
    # On the page, the second of two Carlas is "Carla 2".
    profile = group_of(relative.phone).ledger.members.profile
    rows = {
        (row["id"], profile(row["id"])["name"], row["face"], row["matches"], row["rounds"], row["played"])
        for row in shown["rows"]
    }
    real = {
        (one, truth.value(f"n {one}"), truth.value(f"f {one}"), *score) for one, score in expected.items()
    }
    wrong, missing = sorted(map(str, rows - real)), sorted(map(str, real - rows))
    require(rows == real, f"for {shown['period']}, {relative.name} is shown {wrong} in place of {missing}")


def _check_titles(family: Family, phone: Phone, tables: dict[str, dict[str, Score]]) -> None:
    _, year, month = periods_of(family.today)
    ended = (period for period in tables if period < (year if len(period) == len(year) else month))
    real = {period: champions(tables[period]) for period in ended}
    past = family.do(phone, "group-seasons")["past"]
    shown = {season["period"]: {one["id"] for one in season["champions"]} for season in past}
    require(
        shown == real, f"the champions are wrong for {[one for one in real if shown.get(one) != real[one]]}"
    )
    person = family.random.choice(family.truth.people())
    card = family.do(phone, "group-member", person=person)
    titles = {period for period, winners in real.items() if person in winners}
    figures = card["matches"], card["rounds"], card["played"]
    is_right = (figures, set(card["titles"])) == (tables["all"].get(person, (0, 0, 0)), titles)
    require(is_right, f"{card['name']}'s card is wrong")
