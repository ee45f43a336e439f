from tests.support.college import counts, csv_rows, figures_in, resume_of, xlsx_cells
from tests.support.evolving import upload
from tests.support.papers import sit, start_paper
from tests.support.programs import wait_until
from tests.support.servers import ok


def row_of(page, part, title):
    return counts(next(row for row in page[part] if row["title"] == title)["figures"])


def test_the_page_answers_who_is_eligible_who_is_weak_and_what_to_teach(app, office, trio):
    office.drive()
    sit(app, trio[0], start_paper(trio[0], "timed"), knows=lambda _: False, username="007")
    page = office.get()
    assert counts(page["drives"][0]["figures"]) == {
        "Eligible": 1,
        "Unknown": 1,
        "Not eligible": 1,
        "Weak in a round": 1,
        "Not measured": 1,
    }
    # Ravi may not sit it, so what he lacks is not counted.
    assert counts(gap["figure"] for gap in page["gaps"]) == {"Docker": 2, "SQL": 1}
    assert row_of(page, "readiness", "Aptitude")["Weak"] == 1
    assert row_of(page, "skills", "Python")["Listed"] == 2


def test_every_figure_is_the_length_of_its_list_with_any_filter(app, office, trio):
    office.drive()
    sit(app, trio[0], start_paper(trio[0], "timed"), username="007")
    for filters, joined in (({}, 3), ({"branch": "Computer science"}, 1), ({"year": 2030}, 0)):
        page = office.get(**filters)
        figures = list(figures_in(page))
        assert len(page["students"]) == joined and len(figures) > 20
        for figure in figures:
            assert len(office.listed(figure["of"], **filters)) == figure["count"], figure


def test_change_over_time_and_who_has_stalled(app, office, trio):
    asha = trio[0]
    assert office.listed("stalled") == []
    app.advance(days=21)
    sit(app, asha, start_paper(asha, "timed"), username="007")
    assert [row["Username"] for row in office.listed("stalled")] == ["008", "009"]
    weeks = office.get()["weeks"]
    assert [counts(week["figures"])["Aptitude"] for week in weeks][-4:] == [0, 0, 0, 1]
    assert {week["joined"] for week in weeks} == {3}


def test_a_students_words_stay_text_in_both_files(office):
    student = office.member("=cmd|' /C calc'!A0")
    upload(student, resume_of("Asha Rao"))
    _, row = csv_rows(office.staff.get(f"{office.url}/students.csv").content)
    assert row[1:3] == ["Asha Rao", "'=cmd|' /C calc'!A0"]
    _, cells = xlsx_cells(office.staff.get(f"{office.url}/students.xlsx").content)
    assert (cells[2].value, cells[2].data_type) == ("=cmd|' /C calc'!A0", "s")


def test_a_large_cohort_is_caught_up_in_the_background(app, office):
    students = [office.member(f"student {number}") for number in range(32)]
    drive = office.drive()
    wait_until(lambda: all(ok(each.get("/api/targets"))["targets"] for each in students))
    assert ok(students[0].get("/api/targets"))["targets"][0]["id"] == drive["id"]
    wait_until(lambda: office.get()["behind"] == 0)
