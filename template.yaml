AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Sudoku Validator, a public HTTP API that judges Sudoku grids and puzzles.

Parameters:
  AllowedOrigin:
    Description: The one origin whose pages may call the API, such as https://example.com, or * for any.
    Type: String
    Default: "*"
    MaxLength: 255
    AllowedPattern: '^(\*|https?://[a-z0-9.-]+(:[0-9]{1,5})?)$'
    ConstraintDescription: must be * or a lower-case origin with no path and no slash at the end
  ThrottleRate:
    Description: Requests a second that each ordinary route takes, from all callers together.
    Type: Number
    Default: 5
    MinValue: 0.1
    MaxValue: 1000
  ThrottleBurst:
    Description: Requests that each ordinary route takes at once.
    Type: Number
    Default: 20
    MinValue: 1
    MaxValue: 2000
  SearchThrottleRate:
    Description: Requests a second for the analyze route and each batch route, which can compute for seconds.
    Type: Number
    Default: 0.2
    MinValue: 0.01
    MaxValue: 100
  SearchThrottleBurst:
    Description: Requests that the analyze route and each batch route take at once.
    Type: Number
    Default: 5
    MinValue: 1
    MaxValue: 200
  MemorySize:
    Description: The function's memory in MB. Its share of a CPU grows with it, to a whole one at 1769.
    Type: Number
    Default: 1024
    MinValue: 512
    MaxValue: 3008
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    Default: 14
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
  AlarmEmail:
    Description: Where to send alarms. If it is empty, they show only in CloudWatch.
    Type: String
    Default: ""
    MaxLength: 254
    AllowedPattern: '^$|^[^@\s]+@[^@\s]+\.[^@\s]+$'
    ConstraintDescription: must be an e-mail address or empty

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Resources:
  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      CorsConfiguration:
        # With !Split or !If here, SAM drops the rest of this block.
        AllowOrigins: [!Ref AllowedOrigin]
        AllowMethods: [GET, POST]
        AllowHeaders: [content-type]
        MaxAge: 86400
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref ThrottleRate
        ThrottlingBurstLimit: !Ref ThrottleBurst
      RouteSettings:
        POST /v1/analyze:
          ThrottlingRateLimit: !Ref SearchThrottleRate
          ThrottlingBurstLimit: !Ref SearchThrottleBurst
        POST /v1/analyze/batch:
          ThrottlingRateLimit: !Ref SearchThrottleRate
          ThrottlingBurstLimit: !Ref SearchThrottleBurst
        POST /v1/validate/batch:
          ThrottlingRateLimit: !Ref SearchThrottleRate
          ThrottlingBurstLimit: !Ref SearchThrottleBurst
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        Format: >-
          {"requestId":"$context.requestId","time":"$context.requestTime","ip":"$context.identity.sourceIp","route":"$context.routeKey","status":"$context.status","bytes":"$context.responseLength","latencyMs":"$context.responseLatency"}

  Function:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: .
      Handler: sudoku.lambda.Handler::handleRequest
      Runtime: java25
      Architectures: [x86_64]
      MemorySize: !Ref MemorySize
      Timeout: 10
      Role: !GetAtt FunctionRole.Arn
      LoggingConfig:
        LogGroup: !Ref FunctionLogs
      # No ANY and no $default route: they would send preflight requests to the function.
      Events:
        Validate:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: /v1/validate }
        ValidateBatch:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: /v1/validate/batch }
        Analyze:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: /v1/analyze }
        AnalyzeBatch:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: /v1/analyze/batch }
        Page:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: / }
        Files:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/{proxy+}" }
        # With these two, a post to the wrong path gets the function's helpful 404 or 405.
        PostToPage:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: / }
        PostElsewhere:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/{proxy+}" }

  FunctionRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: WriteOwnLogs
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt FunctionLogs.Arn

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: HasAlarmEmail
    Properties:
      Subscription:
        - { Protocol: email, Endpoint: !Ref AlarmEmail }

  ServerErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered with a 5xx. No input should cause that.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  ComputeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function computed for over five minutes in an hour, far more than a small site needs.
      Namespace: AWS/Lambda
      MetricName: Duration
      Dimensions: [{ Name: FunctionName, Value: !Ref Function }]
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 1
      Threshold: 300000
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

Outputs:
  Url:
    Description: The playground, and the base of every route.
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  Curl:
    Description: Checks a solved grid.
    Value: !Sub curl https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/v1/validate -d 132546987465879321798213654921435876354768219687192543576981432243657198819324765
