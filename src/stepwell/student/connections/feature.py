from fastapi import APIRouter

from stepwell.features.feature import Feature
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.student.connections import _actions
from stepwell.student.connections.connection import Connection, ConnectionId, ConnectionTest

router = APIRouter(prefix="/api/connections", tags=["connections"])


@router.get("")
def list_connections(student: CurrentStudent, services: AppServices) -> list[Connection]:
    return _actions.list_connections(services, student.id)


@router.post("/{service}/test")
def test_connection(
    service: ConnectionId, student: CurrentStudent, services: AppServices
) -> ConnectionTest:
    return _actions.try_connection(services, student.id, service)


feature = Feature(router=router)
