openapi: 3.1.0
info:
  title: Sudoku Validator
  version: 1.3.0
  description: |
    Judges Sudoku grids and puzzles. No key is needed.

    Later releases only add to this contract, so tolerate new members and new `rule` and `code` values.
    In JSON, `row`, `col` and `index` count from 0. Messages count from 1 (`r1c2`), as players do.
    Every `message`, `detail` and member of `about` is plain text that may quote the caller: escape it in HTML.

    A body is UTF-8, and `Content-Type` is ignored: one that opens with `{` or `[` is JSON, unless it is an
    .sdk file or a printed array of cells, and any other is text. Member names match in any letter case. An
    unknown or repeated member is a 422. `null` means absent, but is a 422 for `puzzle` and `rules`.
    A POST whose query string names a member of a request or of `rules`, other than `size` and `items`, is a 422.
    Any other query is ignored.

    Limits: a body of 2 MiB; JSON 16 levels deep, with 32 characters in a number; 10,000 items in a batch,
    whose texts may have 200,000 lines between them if they are in an array;
    a link of 256 KB once unpacked; an answer of 1.5 MB, or 5 MB for a batch, after Lambda's escaping.
    A search gets 1 s, and a batch's searches 5 s together.

    Files, and answers of over 8 KB, come in gzip if `Accept-Encoding` allows it, and have `Vary: Accept-Encoding`.
    The limits count an answer's plain size.

    The Lambda function can also be invoked with no gateway. An event that has a `grid` is then the body of a
    validate request, and the reply has this API's `statusCode`, `headers` and `body`.

    Answers made by API Gateway itself are not problem+json. They are 429, 503, the refusal of methods other
    than GET, HEAD and POST, and the refusal of every request while the spending breaker has closed the API,
    which is very likely a 404. A failure with no `code` means "try later", and says nothing about the grid.
servers:
  - url: ..
security: []
paths:
  /v1/validate:
    post:
      operationId: validate
      summary: Is this grid a correct solution? If not, why not?
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/ValidateRequest"
                - $ref: "#/components/schemas/Grid"
            example:
              grid: "132546987465879321798213654921435876354768219687192543576981432243657198819324765"
          text/plain:
            schema: { $ref: "#/components/schemas/GridText" }
      responses:
        "200":
          description: The verdict. A wrong grid is a verdict too, never an error.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Verdict" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /v1/validate/batch:
    post:
      operationId: validateBatch
      summary: Validates many grids. A bad item spoils no other.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/ValidateBatch"
                - $ref: "#/components/schemas/ValidateItems"
                - $ref: "#/components/schemas/GridText"
            example:
              items:
                - "132546987465879321798213654921435876354768219687192543576981432243657198819324765"
                - { grid: "1234 3412 2143 43..", rules: { size: 4 } }
          text/plain:
            schema: { $ref: "#/components/schemas/GridText" }
      responses:
        "200":
          description: One result for each item, in order.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      oneOf:
                        - $ref: "#/components/schemas/Verdict"
                        - $ref: "#/components/schemas/FailedItem"
                  passedOver: { $ref: "#/components/schemas/PassedOver" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /v1/analyze:
    post:
      operationId: analyze
      summary: Does this puzzle have exactly one solution?
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/AnalyzeRequest"
                - $ref: "#/components/schemas/Grid"
            example: { puzzle: "1... ..1. .1.3 4...", rules: { size: 4 }, includeSolution: true }
          text/plain:
            schema: { $ref: "#/components/schemas/GridText" }
      responses:
        "200":
          description: The analysis.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Analysis" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /v1/analyze/batch:
    post:
      operationId: analyzeBatch
      summary: Analyzes many puzzles. A bad item spoils no other, and a slow one starves no quick one.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/AnalyzeBatch"
                - $ref: "#/components/schemas/AnalyzeItems"
                - $ref: "#/components/schemas/GridText"
            example:
              items:
                - { puzzle: "1... ..1. .1.3 4...", rules: { size: 4 } }
          text/plain:
            schema: { $ref: "#/components/schemas/GridText" }
      responses:
        "200":
          description: One result for each item, in order.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      oneOf:
                        - $ref: "#/components/schemas/Analysis"
                        - $ref: "#/components/schemas/FailedItem"
                  passedOver: { $ref: "#/components/schemas/PassedOver" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /v1/read:
    post:
      operationId: read
      summary: How are this puzzle and its rules understood? Nothing is searched.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/ReadRequest"
                - $ref: "#/components/schemas/Grid"
            example: { puzzle: "1... ..1. .1.3 4...", rules: { size: 4, clues: [{ type: ratio, cells: [r1c1, r1c2] }] } }
          text/plain:
            schema: { $ref: "#/components/schemas/GridText" }
      responses:
        "200":
          description: The puzzle and its rules, each in one spelling.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Reading" }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /:
    parameters: [{ $ref: "#/components/parameters/IfNoneMatch" }]
    get:
      operationId: playground
      summary: The playground page
      responses:
        "200":
          description: HTML.
          headers: { ETag: { $ref: "#/components/headers/ETag" } }
          content: { text/html: { schema: { type: string } } }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
    head:
      operationId: playgroundHeaders
      responses:
        "200": { $ref: "#/components/responses/Headers" }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { description: Throttled. }
        "503": { description: Unavailable. }
  /v1/sudoku-validator.js:
    parameters: [{ $ref: "#/components/parameters/IfNoneMatch" }]
    get:
      operationId: browserModule
      summary: The browser module, with a client and `<sudoku-board>`
      responses:
        "200":
          description: One ES module.
          headers: { ETag: { $ref: "#/components/headers/ETag" } }
          content: { text/javascript: { schema: { type: string } } }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
    head:
      operationId: browserModuleHeaders
      responses:
        "200": { $ref: "#/components/responses/Headers" }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { description: Throttled. }
        "503": { description: Unavailable. }
  /v1/sudoku-validator.d.ts:
    parameters: [{ $ref: "#/components/parameters/IfNoneMatch" }]
    get:
      operationId: browserModuleTypes
      summary: The browser module's types
      responses:
        "200":
          description: TypeScript declarations.
          headers: { ETag: { $ref: "#/components/headers/ETag" } }
          content: { application/typescript: { schema: { type: string } } }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
    head:
      operationId: browserModuleTypesHeaders
      responses:
        "200": { $ref: "#/components/responses/Headers" }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { description: Throttled. }
        "503": { description: Unavailable. }
  /v1/openapi.yaml:
    parameters: [{ $ref: "#/components/parameters/IfNoneMatch" }]
    get:
      operationId: openapi
      summary: This document
      responses:
        "200":
          description: OpenAPI 3.1.
          headers: { ETag: { $ref: "#/components/headers/ETag" } }
          content: { application/yaml: {} }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { $ref: "#/components/responses/Throttled" }
        "503": { $ref: "#/components/responses/Unavailable" }
    head:
      operationId: openapiHeaders
      responses:
        "200": { $ref: "#/components/responses/Headers" }
        "304": { $ref: "#/components/responses/NotModified" }
        "429": { description: Throttled. }
        "503": { description: Unavailable. }
components:
  parameters:
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of a copy that you have.
      schema: { type: string }
  headers:
    ETag:
      description: Changes whenever the file does. The file's gzip form has a tag of its own.
      schema: { type: string }
  responses:
    Headers:
      description: The headers of a GET, with no body.
      headers: { ETag: { $ref: "#/components/headers/ETag" } }
    NotModified:
      description: Your copy is current.
      headers: { ETag: { $ref: "#/components/headers/ETag" } }
    Unreadable:
      description: "`empty_body`, `malformed_json` or `malformed_body` (not UTF-8, bad base64)."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooLarge:
      description: "`too_large`: the body, its JSON, the batch, a link or the answer passes a limit."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Invalid:
      description: |
        `invalid_request`, `invalid_shape`, `invalid_cell`, `invalid_rules`, `unsolvable_puzzle`, `invalid_link`
        (cut off or damaged) or `unsupported_puzzle` (a link in another format, or with an unknown rule).
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Throttled:
      description: Too many requests, from all callers together. Try again after a pause.
      content: { application/json: { schema: { $ref: "#/components/schemas/GatewayError" } } }
    Unavailable:
      description: The function could not be reached. Try again after a pause.
      content: { application/json: { schema: { $ref: "#/components/schemas/GatewayError" } } }
  schemas:
    ValidateRequest:
      type: object
      required: [grid]
      additionalProperties: false
      properties:
        grid: { $ref: "#/components/schemas/Grid" }
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        solution: { $ref: "#/components/schemas/SettersSolution" }
        findMistakes: { $ref: "#/components/schemas/FindMistakes" }
        includeGrid: { $ref: "#/components/schemas/IncludeGrid" }
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    AnalyzeRequest:
      type: object
      required: [puzzle]
      additionalProperties: false
      properties:
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        solution: { $ref: "#/components/schemas/AnswerKey" }
        advise: { $ref: "#/components/schemas/Advise" }
        grade: { $ref: "#/components/schemas/Grade" }
        includeSolution: { $ref: "#/components/schemas/IncludeSolution" }
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    ReadRequest:
      type: object
      required: [puzzle]
      additionalProperties: false
      properties:
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        forPlayers: { type: [boolean, "null"], description: "Adds `link` to the answer, if the puzzle is a link." }
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    ValidateBatch:
      description: Its `rules` and `symbols` serve each item that has none of its own.
      type: object
      required: [items]
      additionalProperties: false
      properties:
        items:
          anyOf:
            - $ref: "#/components/schemas/ValidateItems"
            - $ref: "#/components/schemas/GridText"
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    ValidateItems:
      description: An item that does not fit gives an error in its place, and the answer is still a 200.
      type: array
      maxItems: 10000
      items:
        anyOf:
          - $ref: "#/components/schemas/ValidateItem"
          - $ref: "#/components/schemas/Grid"
    ValidateItem:
      type: object
      required: [grid]
      additionalProperties: false
      properties:
        id: { $ref: "#/components/schemas/ItemId" }
        grid: { $ref: "#/components/schemas/Grid" }
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        solution: { $ref: "#/components/schemas/SettersSolution" }
        findMistakes: { $ref: "#/components/schemas/FindMistakes" }
        includeGrid: { $ref: "#/components/schemas/IncludeGrid" }
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    AnalyzeBatch:
      description: Its `rules` and `symbols` serve each item that has none of its own, and its `advise` and `grade` every item.
      type: object
      required: [items]
      additionalProperties: false
      properties:
        items:
          anyOf:
            - $ref: "#/components/schemas/AnalyzeItems"
            - $ref: "#/components/schemas/GridText"
        advise: { $ref: "#/components/schemas/Advise" }
        grade: { $ref: "#/components/schemas/Grade" }
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    AnalyzeItems:
      description: An item that does not fit gives an error in its place, and the answer is still a 200.
      type: array
      maxItems: 10000
      items:
        anyOf:
          - $ref: "#/components/schemas/AnalyzeItem"
          - $ref: "#/components/schemas/Grid"
    AnalyzeItem:
      type: object
      required: [puzzle]
      additionalProperties: false
      properties:
        id: { $ref: "#/components/schemas/ItemId" }
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        solution: { $ref: "#/components/schemas/AnswerKey" }
        advise: { $ref: "#/components/schemas/Advise" }
        grade: { $ref: "#/components/schemas/Grade" }
        includeSolution: { $ref: "#/components/schemas/IncludeSolution" }
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    ItemId:
      description: Your name for an item of a batch, which its result repeats.
      type: [string, integer, "null"]
      maxLength: 100
    FindMistakes:
      description: Adds `outlook`, `mistakes` and `mistakesComplete`. Needs `puzzle`.
      type: [boolean, "null"]
    IncludeGrid:
      description: Adds `grid`, as it was read.
      type: [boolean, "null"]
    IncludeSolution:
      description: Adds `solution` if it is unique.
      type: [boolean, "null"]
    Advise:
      description: Adds `adviceComplete`, and one of `suspectGivens`, `settlingGivens` and `spareGivens`.
      type: [boolean, "null"]
    Grade:
      description: Adds `difficulty` to a unique puzzle, or else the warning `ungraded`.
      type: [boolean, "null"]
    SettersSolution:
      description: The solution that the setter intended. Adds `matchesSolution`. A link's own solution serves if this is absent.
      anyOf:
        - $ref: "#/components/schemas/Grid"
        - type: "null"
    AnswerKey:
      description: The intended solution. Adds `solutionValid`. A link's full solution is such a key too.
      anyOf:
        - $ref: "#/components/schemas/Grid"
        - type: "null"
    Puzzle:
      description: The grid that a player starts from. On validate, a changed or erased given is a violation.
      anyOf:
        - $ref: "#/components/schemas/GridArray"
        - $ref: "#/components/schemas/GridText"
        - $ref: "#/components/schemas/Link"
    Link:
      description: |
        A link from f-puzzles or Sudoku Maker, or SudokuPad's long form of an f-puzzles link. It brings its own rules,
        so `rules` beside it is a 422. It may also be the whole body, or a line of a batch; on validate, its
        digits are then the grid. Nothing is ever fetched, so a link that holds only an id is a 422.
      type: string
      minLength: 1
    Grid:
      anyOf:
        - $ref: "#/components/schemas/GridArray"
        - $ref: "#/components/schemas/GridText"
    GridArray:
      description: N rows, each an array of N cells or a string; or one array of N² cells.
      type: array
      minItems: 4
      maxItems: 625
      items:
        anyOf:
          - $ref: "#/components/schemas/Value"
          - { type: array, minItems: 4, maxItems: 25, items: { $ref: "#/components/schemas/Value" } }
    Value:
      description: |
        A digit: 5, 5.0, "5", " 5 " or "５". An empty cell: 0, -1, null, a blank string, or one of
        `0 . - _ * x X · ?`, unless `symbols` claims it. Another 32-bit whole number is a `range` violation.
      type: [integer, string, "null"]
    GridText:
      description: |
        One line of N² cells, or N lines of N. Cells are run together, or parted by spaces, tabs, commas,
        semicolons or bars. Blank lines, comments, frames and titles are passed over, and any other line is
        an error. That covers .sdk, .ss, .sdm, forum grids, CSV, a spreadsheet paste, tables with labels,
        Markdown, printed arrays, HoDoKu's library lines, OpenSudoku XML and qqwing's output. Pencil marks are
        refused. In a batch it may hold many grids and links. On the analyze routes, a line with one full and
        one unfinished grid is a puzzle and its answer key.
      type: string
      minLength: 1
    Symbols:
      description: How the digits 1..N are written, in order. Letter case is ignored, and control and format characters are refused.
      anyOf:
        - { type: string, minLength: 4, maxLength: 25 }
        - { type: array, minItems: 4, maxItems: 25, items: { $ref: "#/components/schemas/Label" } }
        - type: "null"
    Label:
      type: [string, number]
      maxLength: 32
    Rules:
      description: Absent means classic 9×9. The members combine freely, except that `box` and `regions` exclude each other.
      type: object
      additionalProperties: false
      properties:
        size:
          description: N, which is 9 if absent. It is never inferred from the grid. A prime size needs `regions`.
          type: [integer, "null"]
          minimum: 4
          maximum: 25
        box:
          description: The default is the squarest box that is not taller than wide.
          type: [object, "null"]
          required: [rows, cols]
          additionalProperties: false
          properties:
            rows: { type: integer, minimum: 2 }
            cols: { type: integer, minimum: 2 }
        regions:
          description: Jigsaw, in place of boxes. N rows of N labels.
          type: [array, "null"]
          items:
            anyOf:
              - type: string
              - { type: array, items: { $ref: "#/components/schemas/Label" } }
        diagonals:
          description: "`true` makes both long diagonals units, and a name makes that one alone a unit."
          anyOf:
            - type: [boolean, "null"]
            - $ref: "#/components/schemas/Diagonal"
        extraRegions:
          description: More units, each of 2 to N cells.
          type: [array, "null"]
          maxItems: 100
          items: { type: array, minItems: 2, maxItems: 25, items: { $ref: "#/components/schemas/CellReference" } }
        cages:
          description: Killer. No digit repeats in a cage, and cages do not overlap.
          type: [array, "null"]
          items:
            type: object
            required: [cells]
            additionalProperties: false
            properties:
              sum: { type: [integer, "null"], minimum: 1 }
              cells: { type: array, minItems: 1, maxItems: 25, items: { $ref: "#/components/schemas/CellReference" } }
        disjointGroups:
          description: The k-th cells of all boxes or regions, in reading order, make a unit.
          type: [boolean, "null"]
        antiKnight:
          description: Cells a knight's move apart differ.
          type: [boolean, "null"]
        antiKing:
          description: Cells that touch at a corner differ.
          type: [boolean, "null"]
        nonConsecutive:
          description: Neighbours do not differ by 1, unless a `difference` or `ratio` clue joins them.
          type: [boolean, "null"]
        nonDouble:
          description: No neighbour is twice the other, unless a `difference` or `ratio` clue joins them.
          type: [boolean, "null"]
        nonXV:
          description: Neighbours total neither 5 nor 10, unless an `xv` clue joins them.
          type: [boolean, "null"]
        clues:
          description: At most 10,000 cells between them. A clue that cannot hold is no error; its puzzle has no solution.
          type: [array, "null"]
          maxItems: 1000
          items: { $ref: "#/components/schemas/Clue" }
    Diagonal:
      description: "`falling` starts at the top left and has index 0; `rising` has index 1."
      type: string
      enum: [falling, rising]
    Clue:
      description: A member that its type does not take is a 422.
      type: object
      required: [type, cells]
      additionalProperties: false
      properties:
        type: { $ref: "#/components/schemas/ClueType" }
        cells: { type: array, minItems: 1, items: { $ref: "#/components/schemas/CellReference" } }
        value: { type: [integer, "null"], minimum: 0 }
        digits: { type: [array, "null"], minItems: 1, items: { type: integer, minimum: 1, maximum: 25 } }
        bulb:
          description: How many of an arrow's cells are its bulb; 1 if absent. More than 1 needs a size of 9 or less.
          type: [integer, "null"]
          minimum: 1
          maximum: 3
    ClueType:
      description: |
        Neighbours share a side. Digits may repeat unless the type forbids it, and a line may pass a cell twice.

        | `type` | `cells` | Holds when |
        |---|---|---|
        | `thermometer` | A line, from the bulb | The digits rise |
        | `slowThermometer` | A line, from the bulb | The digits never fall |
        | `arrow` | The `bulb` cells, then the shaft | The shaft adds up to the number in the bulb |
        | `whisper` | A line | Each step is at least `value`; half of N, rounded up, if absent |
        | `renban` | A line | Its digits are a run without gaps or repeats, in any order |
        | `palindrome` | A line | It is the same backwards |
        | `between` | A line of 3 or more | The inner digits are above one end and below the other |
        | `regionSum` | A line | Its stretches through boxes or regions have equal totals |
        | `entropic` | A line; N is a multiple of 3 | Any three in a row are a low, a middle and a high digit |
        | `difference` | Two neighbours | They are `value` apart; 1 if absent |
        | `ratio` | Two neighbours | One is `value` times the other; 2 if absent |
        | `xv` | Two neighbours | They add up to `value`, 5 or 10 |
        | `greater` | Two neighbours | The first is the greater |
        | `littleKiller` | A whole diagonal, from the clue | It adds up to `value` |
        | `sandwich` | A whole row or column, from the clue | What lies between 1 and N adds up to `value` |
        | `xSum` | A whole row or column, from the clue | As many digits as the first says add up to `value` |
        | `quadruple` | A 2×2 block | It has all of `digits`, repeats included |
        | `clone` | Some cells, then their copies | Each copy equals its original |
        | `odd`, `even` | Any | Every digit is odd, or even |
        | `oneOf` | Any | Every digit is among `digits` |
        | `minimum`, `maximum` | Any | Each is below, or above, its neighbours outside the clue |
        | `modular` | A line | Digits fewer than `value` steps apart leave different remainders when divided by `value`; 3 if absent |
        | `nabner` | A line | No two of its cells hold equal or consecutive digits |
        | `zipper` | A line | Digits equally far from its middle have one total, which a middle cell holds |
        | `doubleArrow` | A line of 3 or more | The ends add up to the same as the inner digits |
        | `lockout` | A line | The ends differ by at least `value`; half of N, rounded down, if absent. Each inner digit is below both or above both |
        | `skyscraper` | A whole row or column, from the clue | `value` digits are greater than all before them |
        | `numberedRoom` | A whole row or column, from the clue | The Xth digit is `value`, where X is the first |
        | `rowIndexer` | Any | Where a cell in row R holds V, the cell of its column in row V holds R |
        | `columnIndexer` | Any | Where a cell in column C holds V, the cell of its row in column V holds C |
      type: string
      enum: [thermometer, slowThermometer, arrow, whisper, renban, palindrome, between, regionSum, entropic,
        difference, ratio, xv, greater, littleKiller, sandwich, xSum, quadruple, clone, odd, even, oneOf,
        minimum, maximum, modular, nabner, zipper, doubleArrow, lockout, skyscraper, numberedRoom, rowIndexer,
        columnIndexer]
    CellReference:
      anyOf:
        - $ref: "#/components/schemas/Cell"
        - { type: string, pattern: "^\\s*[rR][0-9]+[cC][0-9]+\\s*$" }
    Cell:
      type: object
      required: [row, col]
      properties:
        row: { type: integer, minimum: 0, maximum: 24 }
        col: { type: integer, minimum: 0, maximum: 24 }
    Cells:
      type: array
      items: { $ref: "#/components/schemas/Cell" }
    Rows:
      description: Digits as the numbers 1..N, whatever the `symbols`, and 0 for an empty cell.
      type: array
      items: { type: array, items: { type: integer } }
    Line:
      description: In the results for a batch of text, where this grid starts, from 1.
      type: integer
      minimum: 1
    PassedOver:
      description: In the answer for a batch of text, the first 100 lines that were taken for titles or headings. Absent if there are none.
      type: array
      minItems: 1
      maxItems: 100
      items: { type: integer, minimum: 1 }
    Rule:
      description: |
        Today `range`, `given`, `row`, `column`, `box`, `region`, `diagonal`, `extraRegion`, `cage`, `cageSum`,
        `disjointGroup`, `antiKnight`, `antiKing`, `nonConsecutive`, `nonDouble`, `nonXV` or a clue's type.
        `solution` is broken by a grid that is not the key of a link with written or drawn rules. It names no cell.
      type: string
    Verdict:
      type: object
      required: [valid, status, emptyCells, checked, violations]
      properties:
        id: { $ref: "#/components/schemas/ItemId" }
        line: { $ref: "#/components/schemas/Line" }
        valid: { type: boolean, description: True exactly when `status` is `solved`. }
        status:
          description: |
            `unconfirmed`: the grid is full and keeps the rules that were checked, but its link has written or drawn rules,
            and neither a key nor a search shows that the grid keeps those.
          type: string
          enum: [solved, incomplete, broken, unconfirmed]
        emptyCells: { type: integer, minimum: 0 }
        checked:
          description: The rules that were applied.
          type: array
          items: { $ref: "#/components/schemas/Rule" }
        violations: { $ref: "#/components/schemas/Violations" }
        matchesSolution:
          description: Whether a full grid that keeps the checked rules is the setter's solution. Absent if there is none, or if it breaks the rules itself.
          type: boolean
        outlook:
          description: Whether filling the empty cells can solve the puzzle. Only `solvable` means on track.
          type: string
          enum: [solvable, unsolvable, unknown]
        mistakes:
          $ref: "#/components/schemas/Cells"
          description: The cells whose digit is wrong, since no solution has that digit in that cell. For a link with written or drawn rules and a key, those that differ from the key.
        mistakesComplete: { type: boolean, description: False if the search limit cut the list short. }
        grid: { $ref: "#/components/schemas/Rows" }
        warnings: { $ref: "#/components/schemas/Warnings" }
    Analysis:
      type: object
      required: [solutions, givens, violations]
      properties:
        id: { $ref: "#/components/schemas/ItemId" }
        line: { $ref: "#/components/schemas/Line" }
        solutions:
          description: "`unknown` if the search limit ran out. It is never a guess."
          type: string
          enum: [none, unique, multiple, unknown]
        givens: { type: integer, minimum: 0 }
        violations: { $ref: "#/components/schemas/Violations" }
        ambiguousCells:
          $ref: "#/components/schemas/Cells"
          description: With `multiple`, the cells in which two of the solutions differ.
        solution: { $ref: "#/components/schemas/Rows" }
        solutionValid: { type: boolean, description: "With an answer key, whether it solves the puzzle." }
        solutionViolations:
          $ref: "#/components/schemas/Violations"
          description: |
            When `solutionValid` is false, what validate says of the key against the puzzle. A batch has it only
            with `advise`. It is left out if it would make a single answer too large.
        keyFor:
          description: In a batch of text, this full grid is the key of the puzzle that starts on that line.
          type: integer
          minimum: 1
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        suspectGivens:
          $ref: "#/components/schemas/Cells"
          description: Advice for `none`. Removing any one of these givens leaves a puzzle that has a solution.
        settlingGivens:
          description: Advice for `multiple`. Adding any one of these givens makes the puzzle unique.
          type: array
          items:
            type: object
            required: [row, col, digit]
            properties:
              row: { type: integer, minimum: 0, maximum: 24 }
              col: { type: integer, minimum: 0, maximum: 24 }
              digit: { type: integer, minimum: 1, maximum: 25 }
        spareGivens:
          $ref: "#/components/schemas/Cells"
          description: Advice for `unique`. Removing any one of these givens leaves the puzzle unique.
        adviceComplete: { type: boolean, description: False if the search limit cut the advice short. What is listed is still proven. }
        warnings: { $ref: "#/components/schemas/Warnings" }
    Difficulty:
      description: How hard a unique puzzle is, if its only rules are rows, columns, and boxes or regions.
      type: object
      required: [level]
      properties:
        level:
          description: A rating under 1.5 is `easy`, under 2.5 `medium`, and under 5.0 `hard`. A puzzle that our techniques cannot finish is `diabolical`.
          type: string
          enum: [easy, medium, hard, diabolical]
        rating:
          description: That of the hardest technique that is needed, on the scale of Sudoku Explainer. A diabolical puzzle or a full grid has none.
          type: number
          minimum: 1
        technique:
          description: That technique, such as `xyWing`. Later releases may add others.
          type: string
    Reading:
      description: Sent back together, `puzzle` and `rules` give the same answers as what was read.
      type: object
      required: [puzzle, rules]
      properties:
        puzzle: { $ref: "#/components/schemas/Rows" }
        rules: { $ref: "#/components/schemas/CanonicalRules" }
        grid:
          $ref: "#/components/schemas/Rows"
          description: The givens and the player's digits, if a link or a saved game has any of the latter.
        about:
          description: What a link says of itself, as plain text.
          type: object
          properties:
            title: { type: string }
            author: { type: string }
            ruleset: { type: string }
        drawings:
          description: What a link's setter drew, bottom first.
          type: array
          maxItems: 2000
          items: { $ref: "#/components/schemas/Drawing" }
        drawingsOmitted:
          description: How many drawings were left out because they are damaged or past a limit. Absent if none was.
          type: integer
          minimum: 1
        fog:
          description: The setter hides a part of the puzzle until the player has solved the cells near it. Absent if there is no fog.
          type: boolean
        link:
          description: With `forPlayers`, a link to the same puzzle in the same format, with no answer key and no entered digit in its data.
          type: string
        warnings: { $ref: "#/components/schemas/Warnings" }
    Drawing:
      description: >-
        One shape, drawn for white paper. Lengths are in cells, and angles in degrees clockwise.
        Later releases may add shapes, so pass over one that you do not know.
      type: object
      required: [shape]
      properties:
        shape:
          type: string
          description: |
            - `line` has `points`, `color` and `width`.
            - `text` has `at` (its middle), `text`, `color`, `outline`, `size` and `angle`.
            - `ellipse` and `rectangle` have `at` (the middle), `width`, `height`, `angle`, `fill`, `outline` and `outlineWidth`.
            - `cage` has `cells`, `color`, `text` (its label, which may be empty) and `textColor`.
            - `area` has `cells`, `colors` and `inset`.
            - `rule` has `color`. It is the usual picture of the rule in `standsFor`, in that colour.
        standsFor:
          type: array
          description: The rules that this shape shows, alone or with other shapes. They need no other picture.
          items:
            type: object
            required: [rule, index]
            properties:
              rule: { type: string, description: "A clue's type, or `cage`, `extraRegion` or `diagonal`." }
              index: { type: integer, minimum: 0, description: "As in a violation: the place in `clues`, `cages` or `extraRegions`. The falling diagonal is 0 and the rising one 1." }
        points: { type: array, minItems: 2, items: { $ref: "#/components/schemas/Point" } }
        at: { $ref: "#/components/schemas/Point" }
        cells: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Cell" } }
        text: { type: string, description: "Plain text, never markup." }
        size: { type: number, minimum: 0, description: The font size. }
        width: { type: number, minimum: 0 }
        height: { type: number, minimum: 0 }
        angle: { type: number }
        inset: { type: number, minimum: 0, description: How far inside the border of its cells an area ends. }
        outlineWidth: { type: number, minimum: 0 }
        color: { $ref: "#/components/schemas/Color" }
        fill: { $ref: "#/components/schemas/Color" }
        outline: { $ref: "#/components/schemas/Color" }
        textColor: { $ref: "#/components/schemas/Color" }
        colors: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Color" }, description: Several colours share each cell equally. }
    Point:
      description: "`[x, y]` in cells from the grid's top left corner, so the middle of r1c1 is `[0.5, 0.5]`. It may lie up to 10 cells outside the grid."
      type: array
      minItems: 2
      maxItems: 2
      items: { type: number }
    Color:
      description: Red, green, blue and perhaps opacity.
      type: string
      pattern: '^#[0-9a-f]{6}([0-9a-f]{2})?$'
    CanonicalRules:
      description: "`Rules` in one spelling: `size`, one of `box` and `regions`, and then only what applies."
      type: object
      required: [size]
      properties:
        size: { type: integer, minimum: 4, maximum: 25 }
        box:
          type: object
          required: [rows, cols]
          properties:
            rows: { type: integer }
            cols: { type: integer }
        regions:
          description: Each cell's region, numbered from 0 in the reading order of their first cells.
          type: array
          items: { type: array, items: { type: integer } }
        diagonals:
          anyOf:
            - type: boolean
            - $ref: "#/components/schemas/Diagonal"
        extraRegions: { type: array, items: { $ref: "#/components/schemas/Cells" } }
        cages:
          type: array
          items:
            type: object
            required: [cells]
            properties:
              sum: { type: integer }
              cells: { $ref: "#/components/schemas/Cells" }
        disjointGroups: { type: boolean }
        antiKnight: { type: boolean }
        antiKing: { type: boolean }
        nonConsecutive: { type: boolean }
        nonDouble: { type: boolean }
        nonXV: { type: boolean }
        clues:
          description: With `value` and `bulb` filled in where they have a default.
          type: array
          items:
            type: object
            required: [type, cells]
            properties:
              type: { $ref: "#/components/schemas/ClueType" }
              cells: { $ref: "#/components/schemas/Cells" }
              value: { type: integer }
              digits: { type: array, items: { type: integer } }
              bulb: { type: integer }
    Warnings:
      description: Absent if there are none.
      type: array
      minItems: 1
      items:
        type: object
        required: [code, message]
        properties:
          code:
            description: |
              `unread_drawings`: the link has drawings or colours that may stand for a rule in prose, which was not applied.
              `unread_key`: a record's answer key is not a full grid, or its line has a further grid or a link. That was not checked.
              `ungraded`: a unique puzzle has no `difficulty`, because of its rules or because time ran out.
            type: string
          message: { type: string }
    Violations:
      description: By rule, then by `index`, then by `digit`; `range` and `given` by cell.
      type: array
      items:
        type: object
        required: [rule, cells, message]
        properties:
          rule: { $ref: "#/components/schemas/Rule" }
          cells: { $ref: "#/components/schemas/Cells", description: Those at fault. }
          message: { type: string }
          index: { type: integer, minimum: 0, description: "Which unit of its kind, or the clue's place in `clues`. A pair of cells has none." }
          digit: { type: integer, description: "The repeated digit, or the given." }
          symbol: { type: string, description: "With `symbols`, how `digit` is written." }
          value: { type: integer, description: "For `range`, what the cell holds." }
          expected: { type: integer, description: "For `cageSum`, the cage's sum." }
          actual: { type: integer, description: "For `cageSum`, the total so far." }
    FailedItem:
      type: object
      required: [error]
      properties:
        id: { $ref: "#/components/schemas/ItemId" }
        line: { $ref: "#/components/schemas/Line" }
        error: { $ref: "#/components/schemas/Problem" }
    Problem:
      description: RFC 9457. Any route may also answer 404 `not_found`, 405 `method_not_allowed` or 500 `internal_error`.
      type: object
      required: [title, status, code, detail]
      properties:
        title: { type: string }
        status: { type: integer }
        code: { type: string, description: "Stable, for programs." }
        detail: { type: string, description: "Where, what was found and what was expected." }
        hint: { type: string, description: "For programmers, the member or route that does what `detail` suggests." }
        pointer: { type: string, description: A JSON pointer to the part of the request at fault. }
        row: { type: integer, minimum: 0 }
        col: { type: integer, minimum: 0 }
        line: { type: integer, minimum: 1, description: "In the JSON text, from 1." }
        column: { type: integer, minimum: 1, description: "In the JSON text, from 1." }
    GatewayError:
      type: object
      required: [message]
      properties:
        message: { type: string }
