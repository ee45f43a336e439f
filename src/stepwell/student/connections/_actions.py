from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.features.services import Services
from stepwell.student.connections.connection import Connection, ConnectionId, ConnectionTest
from stepwell.student.connections.listing import connections
from stepwell.student.connections.probes import probe
from stepwell.student.hindsight.link import hindsight_of

_RATE = Rate("connection tests", *limits.CONNECTION_TESTS)


def list_connections(services: Services, student_id: str) -> list[Connection]:
    found = {connection.id: connection for connection in connections(services.settings)}
    if services.llm.available and (ledger := services.llm.ledger):
        found["model"].trouble = services.llm.breaker.reason
        cap = "" if ledger.daily_tokens is None else f" of your {ledger.daily_tokens:,}"
        found["model"].status = f"Used today: {ledger.used_today(student_id):,}{cap} tokens."
    if hindsight := hindsight_of(services):
        found["hindsight"].trouble = hindsight.delivery.failure or hindsight.breaker.reason
        waiting = sum(hindsight.delivery.waiting(student_id))
        found["hindsight"].status = (
            f"Changes waiting to be sent: {waiting:,}." if waiting else "Your bank is up to date."
        )
    return list(found.values())


def try_connection(services: Services, student_id: str, service: ConnectionId) -> ConnectionTest:
    services.rate_limit(_RATE, student_id)
    (connection,) = (one for one in connections(services.settings) if one.id == service)
    result = probe(connection, services.settings, services.llm)
    if service == "hindsight" and result.ok and (hindsight := hindsight_of(services)):
        hindsight.breaker.reset()
    return result
