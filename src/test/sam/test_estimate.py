"""Evaluates the spending breaker's estimate on sample metrics."""

import re
import unittest
from pathlib import Path

from stack import Stack

STACK = Stack()
MANUAL = Path("docs/deploy.md").read_text()
METRIC_MATH = {
    "FILL": lambda value, filler: filler if value is None else value,
    "IF": lambda condition, then, otherwise: then if condition else otherwise,
}


def estimate(stack, **day):
    """The alarm's values for a day's sums, given by metric name. A metric that is left out has no data."""
    values = {}
    for query in stack["BudgetAlarm"]["Metrics"]:
        if "MetricStat" in query:
            assert (query["MetricStat"]["Stat"], query["MetricStat"]["Period"]) == ("Sum", 86400)
            values[query["Id"]] = day.pop(query["MetricStat"]["Metric"]["MetricName"], None)
        else:
            values[query["Id"]] = eval(query["Expression"], dict(METRIC_MATH), values)
    assert not day, f"The alarm does not read {day}"
    return values


def trips(stack, **day):
    alarm = stack["BudgetAlarm"]
    [watched] = [query["Id"] for query in alarm["Metrics"] if query.get("ReturnData", True)]
    assert alarm["ComparisonOperator"] == "GreaterThanThreshold"
    return estimate(stack, **day)[watched] > alarm["Threshold"]


def with_either_count(served, refused):
    """A day's metrics if the gateway's Count includes refused requests, and if it does not."""
    for count in [served + refused, served]:
        yield {"Count": count, "IncomingLogEvents": served + refused, "Throttled": refused}


def live_check(games):
    """A day's metrics. A game fetches the module in gzip, and makes 55 calls of 20 ms that each send and get 300 bytes."""
    calls = games * 55
    sent = games * 32_000 + calls * 300
    return {"Count": games + calls, "Duration": (games + calls) * 20, "BytesSent": sent, "DataProcessed": calls * 300}


class EstimateTest(unittest.TestCase):
    def test_each_metric_is_counted_at_its_price(self):
        for dollars, day in [
            (0, {}),
            (1.70, {"Count": 1_000_000}),
            (1.00, {"DataProcessed": 512 * 1024 * 1_000_000}),
            (1.00, {"Duration": 60_000_000}),
            (0.09, {"BytesSent": 1_000_000_000}),
        ]:
            self.assertAlmostEqual(dollars, estimate(STACK, **day)["dollars"], places=4)
        self.assertAlmostEqual(2, estimate(Stack(MemorySize=2048), Duration=60_000_000)["dollars"], places=4)

    def test_a_busy_day_of_a_small_site_passes(self):
        # 3,000 players fetch four files of 100 KB together, and make ten calls each.
        self.assertFalse(trips(STACK, Count=42_000, Duration=840_000, BytesSent=3e8, DataProcessed=4e8))

    def test_each_kind_of_flood_trips_it(self):
        self.assertTrue(trips(STACK, Count=25 * 7200, Duration=25 * 7200 * 2))
        self.assertTrue(trips(STACK, Count=18_000, Duration=18_000 * 1000))
        self.assertTrue(trips(STACK, Count=3000, BytesSent=3000 * 1e6))
        self.assertTrue(trips(STACK, Count=50_000, DataProcessed=50_000 * 2**21))

    def test_a_days_share_is_a_hundredth_of_the_budget(self):
        for budget in [1, 15, 300]:
            stack, share = Stack(MonthlyBudget=budget), budget / 100 / 0.09 * 1e9
            self.assertEqual([False, True], [trips(stack, BytesSent=share * part) for part in [0.99, 1.01]])

    def test_refused_requests_cost_only_their_log_lines(self):
        for day in with_either_count(served=0, refused=1_000_000):
            self.assertAlmostEqual(0.10, estimate(STACK, **day)["dollars"])

    def test_88236_requests_close_the_api_only_if_they_are_served(self):
        for day in with_either_count(served=1000, refused=88_236):
            self.assertFalse(trips(STACK, **day))
        for day in with_either_count(served=88_236, refused=0):
            self.assertTrue(trips(STACK, **day))

    def test_refused_requests_hide_no_others(self):
        for refused in [1, 100_000, 1_000_000]:
            for day in with_either_count(served=100_000, refused=refused):
                self.assertAlmostEqual(0.17 + refused * 0.10 / 1e6, estimate(STACK, **day)["dollars"])

    def test_requests_count_even_if_the_access_log_misses_them(self):
        self.assertTrue(trips(STACK, Count=100_000, IncomingLogEvents=10))

    def test_a_flood_of_refused_requests_trips_it_when_their_logs_cost_the_share(self):
        for day in with_either_count(served=0, refused=1_600_000):
            self.assertTrue(trips(STACK, **day))

    def test_the_budgets_that_the_manual_gives_for_live_check_are_enough_and_no_more(self):
        rows = re.findall(r"^\| ([\d,]+) games \| (\d+)", MANUAL, re.MULTILINE)
        self.assertIn(("1,250", "15"), rows)
        for games, budget in rows:
            stack, games = Stack(MonthlyBudget=int(budget)), int(games.replace(",", ""))
            self.assertEqual([False, True], [trips(stack, **live_check(games * part)) for part in [0.98, 1.02]])

    def test_the_metrics_of_the_logs_are_those_that_the_stack_writes(self):
        read = [query["MetricStat"]["Metric"] for query in STACK["BudgetAlarm"]["Metrics"] if "MetricStat" in query]
        for name, group, value in [
            ("BytesSentMetric", "FunctionLogs", "$.bytes"),
            ("ThrottledMetric", "AccessLogs", "1"),
        ]:
            [written] = STACK[name]["MetricTransformations"]
            self.assertIn({"Namespace": written["MetricNamespace"], "MetricName": written["MetricName"]}, read)
            self.assertEqual((group, value), (STACK[name]["LogGroupName"], written["MetricValue"]))
        [lines] = [metric for metric in read if metric["MetricName"] == "IncomingLogEvents"]
        self.assertEqual([{"Name": "LogGroupName", "Value": "AccessLogs"}], lines["Dimensions"])


class WorstMonthTest(unittest.TestCase):
    """Works out the manual's figures from the template's throttles and the alarm's prices."""

    BODY_BYTES = 10 * 2**20
    FILE_BYTES = 100_000
    MONITORING_DOLLARS = 1.60
    # The most seconds and bytes that an answer takes. Those of other routes are too small to count.
    ANSWERS = (
        ("POST /v1/validate", 2, 1_500_000),
        ("POST /v1/read", 1, 1_500_000),
        ("POST /v1/analyze", 2, 1_500_000),
        ("POST /v1/validate/batch", 6, 5_000_000),
        ("POST /v1/analyze/batch", 6, 5_000_000),
        ("GET /", 0, FILE_BYTES),
        ("GET /{proxy+}", 0, FILE_BYTES),
    )

    def flood(self, stack, seconds, bursts):
        """The metrics of a flood of every route, for so many seconds and with so many bursts."""
        stage, requests = stack["ApiApiGatewayDefaultStage"], {}
        for path, methods in stack["Api"]["Body"]["paths"].items():
            for route in [f"{method.upper()} {path}" for method in methods]:
                limits = stage["RouteSettings"].get(route, stage["DefaultRouteSettings"])
                requests[route] = seconds * limits["ThrottlingRateLimit"] + bursts * limits["ThrottlingBurstLimit"]
        return {
            "Count": sum(requests.values()),
            "DataProcessed": sum(requests.values()) * self.BODY_BYTES,
            "Duration": sum(requests[route] * time * 1000 for route, time, _ in self.ANSWERS),
            "BytesSent": sum(requests[route] * size for route, _, size in self.ANSWERS),
        }

    def worst_month(self, stack):
        share = stack["BudgetAlarm"]["Threshold"] / 100
        until_it_closes = estimate(stack, **self.flood(stack, seconds=300, bursts=1))["dollars"]
        return 30 * (share + until_it_closes) + self.MONITORING_DOLLARS

    def test_the_table_is_what_five_minutes_cost(self):
        steady = self.flood(STACK, seconds=300, bursts=0)
        rows = [
            {"Count": steady["Count"], "DataProcessed": steady["DataProcessed"]},
            {"Duration": steady["Duration"]},
            {"BytesSent": steady["BytesSent"]},
            self.flood(STACK, seconds=0, bursts=1),
            self.flood(STACK, seconds=300, bursts=1),
        ]
        section = MANUAL[MANUAL.index("### The worst month") :]
        self.assertEqual(
            [f"{estimate(STACK, **row)['dollars']:.2f}" for row in rows], re.findall(r"\$([\d.]+)\** \|\n", section)
        )

    def test_the_months_are_those_of_the_manual(self):
        unbroken = estimate(STACK, **self.flood(STACK, seconds=30 * 86400, bursts=1))["dollars"]
        for sentence in [
            f"+ ${self.MONITORING_DOLLARS:.2f}, or about ${self.worst_month(STACK):.0f}**",
            f"it would be about ${round(unbroken, -2):,.0f}.",
            f"of 5, the worst month is about ${self.worst_month(Stack(ThrottleRate=5)):.0f}.",
        ]:
            with self.subTest(sentence):
                self.assertTrue(sentence in MANUAL)

    def test_no_file_is_larger_than_is_allowed_for(self):
        sizes = [file.stat().st_size for file in Path("src/main/resources/web").rglob("*.*")]
        self.assertLessEqual(max(sizes), self.FILE_BYTES)


if __name__ == "__main__":
    unittest.main()
