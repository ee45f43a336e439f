"""Puts the college's drives among a student's targets and in their plan, and keeps them true.

Each is put there once, so one that the student removes stays removed.
"""

from datetime import date, timedelta
from typing import cast

from stepwell import limits
from stepwell._saves import version_of
from stepwell.career.gaps.targets import aim_for, remove_target, store_target
from stepwell.college._tables import CollegeDrive, DriveApplication, Membership
from stepwell.college.sharing._events import CollegeDriveChanged
from stepwell.college.sharing._standing import Standing
from stepwell.errors import TooLarge
from stepwell.features._coaching import Round
from stepwell.memory._targets import local_date
from stepwell.memory.memory import Memory
from stepwell.plan.drives._events import Drive, PlanSet, plan_of
from stepwell.plan.drives._setting import blank_plan
from stepwell.skills.posting import Posting

# A season has more drives than fit, and some room must be left for the student's own.
_MOST_PLANNED = limits.DRIVES - 2
_MOST_TARGETS = limits.TARGETS - 10
_KEPT_AFTER = timedelta(days=14)


class Delivery:
    def __init__(self, memory: Memory, membership: Membership) -> None:
        self._memory, self._membership = memory, membership
        # By drive: its `role`, `version` and the day it is `on`, and the `day` put in the plan.
        self._sent = {id_: dict(sent) for id_, sent in membership.delivered.items()}
        self._before = plan_of(memory)
        self._plan: PlanSet = self._before.model_copy(deep=True) if self._before else blank_plan()
        self._today = local_date(memory.now, self._plan.zone)

    def catch_up(self, standing: Standing) -> None:
        self._tell_of_changes(standing)
        wanted = [drive for drive in standing.drives if self._is_wanted(drive, standing)]
        for id_ in self._sent.keys() - {drive.id for drive in wanted}:
            self._take_back(id_)
        for drive in wanted:
            sent = self._sent.get(drive.id)
            if (sent and sent["version"] != _version(drive) and self._is_a_target(drive.id)) or (
                not sent and drive.day >= self._today and self._targets < _MOST_TARGETS
            ):
                self._aim(drive)
            if drive.id in self._sent and self._is_decided(drive, standing):
                self._unplan(drive.id)
        # Apart, so that a place which has come free goes to the nearest drive.
        for drive in wanted:
            if (
                drive.id in self._sent
                and self._is_a_target(drive.id)
                and not self._is_decided(drive, standing)
            ):
                self._keep_planned(drive)
        self._save()

    def add(self, drive: CollegeDrive) -> None:
        """At the student's wish, whatever the rules say of them."""
        self._aim(drive)
        if self._today <= drive.day and not self._planned(drive.id):
            if len(self._coming) >= limits.DRIVES:
                raise TooLarge(f"A plan holds at most {limits.DRIVES} drives. Remove one first.")
            self._plan_for(drive)
        self._sent[drive.id]["is_chosen"] = True
        self._save()

    def _tell_of_changes(self, standing: Standing) -> None:
        drives = {drive.id: drive for drive in standing.drives}
        for id_, sent in self._sent.items():
            drive = drives.get(id_)
            if drive and sent["on"] != drive.day.isoformat():
                self._memory.record(CollegeDriveChanged(role=drive.role, moved_to=drive.day))
                sent["on"] = drive.day.isoformat()
            elif not drive and sent["on"] >= self._today.isoformat():
                self._memory.record(CollegeDriveChanged(role=sent["role"]))

    def _is_wanted(self, drive: CollegeDrive, standing: Standing) -> bool:
        sent = self._sent.get(drive.id)
        if not sent and drive.day < self._today:
            return False
        if sent and (sent.get("is_chosen") or self._memory.get(DriveApplication, drive.id)):
            return True
        is_recent = self._today <= drive.day + _KEPT_AFTER
        return is_recent and standing.verdict(drive).eligibility != "not_eligible"

    def _is_decided(self, drive: CollegeDrive, standing: Standing) -> bool:
        """There is nothing more to prepare for."""
        application = self._memory.get(DriveApplication, drive.id)
        results = application.results.values() if application else ()
        if drive.id in standing.offers or not {"out", "absent"}.isdisjoint(results):
            return True
        is_barred = standing.verdict(drive).eligibility == "not_eligible"
        return is_barred and not self._sent[drive.id].get("is_chosen")

    def _unplan(self, id_: str) -> None:
        """It may be planned again, unlike one that the student removed."""
        if planned := self._planned(id_):
            self._plan.drives.remove(planned)
            self._sent[id_].pop("day", None)

    def _aim(self, drive: CollegeDrive) -> None:
        posting = Posting.model_validate(drive.posting)
        posting.deadline, posting.says_closed = drive.day, False
        aim_for(self._memory, drive.description, posting, target_id=drive.id)
        # Aiming again keeps a posting's first deadline, but this one is staff's to move.
        held = self._memory.profile.posting_as_read(drive.id)
        if held.deadline != drive.day:
            held.deadline = drive.day
            store_target(self._memory, drive.id, drive.description, held.url, held)
        self._sent[drive.id] = self._sent.get(drive.id, {}) | {
            "version": _version(drive),
            "role": drive.role,
            "on": drive.day.isoformat(),
        }

    def _keep_planned(self, drive: CollegeDrive) -> None:
        sent, planned = self._sent[drive.id], self._planned(drive.id)
        if planned and sent.get("day") != drive.day.isoformat():
            planned.date, sent["day"] = drive.day, drive.day.isoformat()
        if planned and sent.get("prepares") != drive.prepares:
            planned.rounds, planned.field = cast(list[Round], drive.prepares), drive.field
            sent["prepares"] = drive.prepares
        # A drive that is put off after its day may have left the plan by itself.
        is_unplanned = "day" not in sent or date.fromisoformat(sent["day"]) < self._today
        is_in_reach = 0 <= (drive.day - self._today).days <= limits.PLAN_DAYS
        if not planned and is_unplanned and is_in_reach:
            # The nearest ones: a drive that is announced late must not wait behind later ones.
            if len(self._coming) >= _MOST_PLANNED:
                self._make_room_for(drive)
            if len(self._coming) < _MOST_PLANNED:
                self._plan_for(drive)

    def _make_room_for(self, drive: CollegeDrive) -> None:
        """Only a drive that a college put there gives way, from this cohort or another."""
        own = self._memory.session.scalars(self._memory.select(Membership))
        others = [each for each in own if each is not self._membership]
        for later in sorted(self._coming, key=lambda each: each.date, reverse=True):
            source = next((each for each in others if later.id in each.delivered), None)
            sent = (source.delivered if source else self._sent).get(later.id)
            if later.date > drive.day and sent and not sent.get("is_chosen"):
                self._plan.drives.remove(later)
                unplanned = {later.id: {k: v for k, v in sent.items() if k != "day"}}
                if source:
                    source.delivered = source.delivered | unplanned
                else:
                    self._sent |= unplanned
                return

    def _plan_for(self, drive: CollegeDrive) -> None:
        planned = Drive(
            id=drive.id,
            date=drive.day,
            began=self._today,
            rounds=cast(list[Round], drive.prepares),
            field=drive.field,
            target_id=drive.id,
        )
        self._plan.drives = [*self._coming, planned]
        self._sent[drive.id] |= {"day": drive.day.isoformat(), "prepares": drive.prepares}

    def _take_back(self, id_: str) -> None:
        del self._sent[id_]
        self._plan.drives = [each for each in self._plan.drives if each.target_id != id_]
        if self._is_a_target(id_):
            remove_target(self._memory, id_)

    def _save(self) -> None:
        self._membership.delivered = self._sent
        self._plan.drives.sort(key=lambda drive: (drive.date, drive.id))
        if self._plan.drives != (self._before.drives if self._before else []):
            self._memory.record(self._plan)

    def _planned(self, id_: str) -> Drive | None:
        return next((each for each in self._plan.drives if each.target_id == id_), None)

    def _is_a_target(self, id_: str) -> bool:
        return any(target.id == id_ for target in self._memory.profile.targets)

    @property
    def _targets(self) -> int:
        return len(self._memory.profile.targets)

    @property
    def _coming(self) -> list[Drive]:
        return [each for each in self._plan.drives if each.date >= self._today]


def _version(drive: CollegeDrive) -> str:
    return version_of([drive.posting, drive.day])
