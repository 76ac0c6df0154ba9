"""Evaluates the spending breaker's estimate on sample metrics, and runs its state machine against a fake AWS."""

import json
import re
import unittest

import botocore.session
from botocore.validate import validate_parameters
from jsonata import Jsonata
from stack import Stack, statements

STACK = Stack()


def estimate(stack, **day):
    """The alarm's values for a day's sums, given by metric name. A metric that is left out has no data."""
    values = {}
    for query in stack["BudgetAlarm"]["Metrics"]:
        if "MetricStat" in query:
            assert (query["MetricStat"]["Stat"], query["MetricStat"]["Period"]) == ("Sum", 86400)
            values[query["Id"]] = day.pop(query["MetricStat"]["Metric"]["MetricName"], None)
        else:
            functions = {"FILL": lambda value, filler: filler if value is None else value}
            values[query["Id"]] = eval(query["Expression"], functions, values)
    assert not day, f"The alarm does not read {day}"
    return values


def trips(stack, **day):
    alarm = stack["BudgetAlarm"]
    [watched] = [query["Id"] for query in alarm["Metrics"] if query.get("ReturnData", True)]
    assert alarm["ComparisonOperator"] == "GreaterThanThreshold"
    return estimate(stack, **day)[watched] > alarm["Threshold"]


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

    def test_the_bytes_are_those_that_the_function_logs(self):
        [written] = STACK["BytesSentMetric"]["MetricTransformations"]
        read = [query["MetricStat"]["Metric"] for query in STACK["BudgetAlarm"]["Metrics"] if "MetricStat" in query]
        self.assertIn({"Namespace": written["MetricNamespace"], "MetricName": written["MetricName"]}, read)
        self.assertEqual(
            ("FunctionLogs", "$.bytes"), (STACK["BytesSentMetric"]["LogGroupName"], written["MetricValue"])
        )


class FakeAws:
    """Takes only the calls that fit AWS's own models of its services, and that the breaker's role allows."""

    models = botocore.session.Session()

    def __init__(self, alarm, api):
        self.alarm, self.api, self.mail = alarm, api, []

    def call(self, resource, arguments):
        service, action = resource.removeprefix("arn:aws:states:::aws-sdk:").split(":")
        operation = self.models.get_service_model(service).operation_model(action[0].upper() + action[1:])
        validate_parameters(arguments, operation.input_shape)
        return getattr(self, action)(**arguments)

    def authorize(self, action, resource):
        granted = [(name, rule["Resource"]) for rule in statements(STACK["BreakerRole"]) for name in rule["Action"]]
        assert (action, resource) in granted, (action, resource)

    def describeAlarms(self, AlarmNames):
        self.authorize("cloudwatch:DescribeAlarms", f"{AlarmNames[0]}.Arn")
        return {"MetricAlarms": [{"StateValue": self.alarm}]}

    def getApi(self, ApiId):
        self.authorize("apigateway:GET", f"arn:aws:apigateway:us-east-1::/apis/{ApiId}")
        return self.api

    def updateApi(self, ApiId, **changes):
        self.authorize("apigateway:PATCH", f"arn:aws:apigateway:us-east-1::/apis/{ApiId}")
        self.api = self.api | changes

    def publish(self, TopicArn, Subject, Message):
        self.authorize("sns:Publish", TopicArn)
        self.mail.append(f"{Subject}. {Message}")


def evaluate(node, variables):
    if isinstance(node, dict):
        return {key: evaluate(value, variables) for key, value in node.items()}
    if isinstance(node, str) and node.startswith("{%"):
        expression = Jsonata(node[2:-2])
        for name, value in variables.items():
            expression.assign(name, value)
        return expression.evaluate({})
    return node


def run(aws):
    breaker = STACK["Breaker"]
    text = re.sub(
        r"\$\{(\w+)\}", lambda found: breaker["DefinitionSubstitutions"][found[1]], breaker["DefinitionString"]
    )
    machine, variables = json.loads(text), {}
    name = machine["StartAt"]
    while name:
        state = machine["States"][name]
        name = state.get("Next")
        if state["Type"] == "Task":
            result = aws.call(state["Resource"], evaluate(state["Arguments"], variables))
            variables |= evaluate(state.get("Assign", {}), variables | {"states": {"result": result}})
        elif state["Type"] == "Choice":
            chosen = (choice["Next"] for choice in state["Choices"] if evaluate(choice["Condition"], variables))
            name = next(chosen, state["Default"])
    return aws


OPEN, CLOSED = {"DisableExecuteApiEndpoint": False}, {"DisableExecuteApiEndpoint": True}


class SwitchTest(unittest.TestCase):
    def test_the_alarm_closes_the_api_and_says_so_once(self):
        for api in [OPEN, {}]:
            aws = run(run(FakeAws("ALARM", api)))
            self.assertEqual((CLOSED, 1), (aws.api, len(aws.mail)))
            self.assertRegex(aws.mail[0], r"is closed\. .* is closed, .*MonthlyBudget")

    def test_any_other_state_opens_it_and_says_so_once(self):
        for state in ["OK", "INSUFFICIENT_DATA"]:
            aws = run(run(FakeAws(state, CLOSED)))
            self.assertEqual((OPEN, 1), (aws.api, len(aws.mail)))
            self.assertRegex(aws.mail[0], r"is open again\. .* is open again\.")

    def test_an_open_api_within_its_budget_is_left_alone(self):
        for api in [OPEN, {}]:
            aws = run(FakeAws("OK", api))
            self.assertEqual((api, []), (aws.api, aws.mail))

    def test_it_runs_when_the_alarm_changes_and_every_hour(self):
        changed, hourly = STACK["BreakerAlarmChanged"], STACK["BreakerHourly"]
        self.assertEqual(["BudgetAlarm.Arn"], changed["EventPattern"]["resources"])
        self.assertEqual("rate(1 hour)", hourly["ScheduleExpression"])
        self.assertEqual(["Breaker", "Breaker"], [rule["Targets"][0]["Arn"] for rule in [changed, hourly]])

    def test_the_switch_needs_a_stage_that_deploys_itself(self):
        self.assertIs(True, STACK["ApiApiGatewayDefaultStage"]["AutoDeploy"])

    def test_a_budget_of_zero_leaves_none_of_it(self):
        left = Stack(MonthlyBudget=0).resources
        self.assertEqual([], [name for name in left if re.match("Breaker|Budget|BytesSent", name)])
        self.assertIn("Api", left)


if __name__ == "__main__":
    unittest.main()
