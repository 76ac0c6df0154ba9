openapi: 3.1.0
info:
  title: Sudoku Validator
  version: 1.0.0
  description: |
    Judges Sudoku grids and puzzles. No key is needed.

    Later releases only add to this contract, so tolerate new members and new `rule` and `code` values.
    In JSON, `row`, `col` and `index` count from 0. Messages count from 1 (`r1c2`), as players do.

    A body is UTF-8, and `Content-Type` is ignored: one that opens with `{` or `[` is JSON, except the
    `[Puzzle]` header of an .sdk file, and any other is text. Member names match in any letter case. An
    unknown or repeated member is a 422. `null` means absent, but is a 422 for `puzzle` and `rules`.

    Limits: a body of 2 MiB; JSON 16 levels deep, with 32 characters in a number; 10,000 items in a batch;
    an answer of 5 MB after Lambda's escaping. A search gets 1 s, and a batch's searches 5 s together.

    Answers made by API Gateway itself (429, 503, methods other than GET and POST) are not problem+json.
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
                - $ref: "#/components/schemas/GridArray"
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
                - type: object
                  required: [items]
                  additionalProperties: false
                  properties:
                    items: { $ref: "#/components/schemas/ValidateItems" }
                - $ref: "#/components/schemas/ValidateItems"
                - $ref: "#/components/schemas/ReadAsText"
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
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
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
                - $ref: "#/components/schemas/GridArray"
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
                - type: object
                  required: [items]
                  additionalProperties: false
                  properties:
                    items: { $ref: "#/components/schemas/AnalyzeItems" }
                - $ref: "#/components/schemas/AnalyzeItems"
                - $ref: "#/components/schemas/ReadAsText"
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
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/Invalid" }
  /:
    get:
      operationId: playground
      summary: The playground page
      responses:
        "200":
          description: HTML.
          content: { text/html: { schema: { type: string } } }
  /v1/sudoku-validator.js:
    get:
      operationId: browserModule
      summary: The browser module, with `validate`, `analyze` and `<sudoku-board>`
      responses:
        "200":
          description: One ES module.
          content: { text/javascript: { schema: { type: string } } }
  /v1/openapi.yaml:
    get:
      operationId: openapi
      summary: This document
      responses:
        "200":
          description: OpenAPI 3.1.
          content: { application/yaml: {} }
components:
  responses:
    Unreadable:
      description: "`empty_body`, `malformed_json` or `malformed_body` (not UTF-8, bad base64)."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooLarge:
      description: "`too_large`: the body, its JSON, the batch or the answer passes a limit."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Invalid:
      description: "`invalid_request`, `invalid_shape`, `invalid_cell`, `invalid_rules` or `unsolvable_puzzle`."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
  schemas:
    ValidateRequest:
      type: object
      required: [grid]
      additionalProperties: false
      properties:
        grid: { $ref: "#/components/schemas/Grid" }
        puzzle:
          $ref: "#/components/schemas/Grid"
          description: The puzzle that the grid must solve. A changed or erased given is a violation.
        findMistakes:
          type: [boolean, "null"]
          description: Adds `outlook`, `mistakes` and `mistakesComplete`. Needs `puzzle`.
        includeGrid:
          type: [boolean, "null"]
          description: Adds `grid`, as it was read.
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    AnalyzeRequest:
      type: object
      required: [puzzle]
      additionalProperties: false
      properties:
        puzzle: { $ref: "#/components/schemas/Grid" }
        includeSolution:
          type: [boolean, "null"]
          description: Adds `solution` if it is unique.
        rules: { $ref: "#/components/schemas/Rules" }
        symbols: { $ref: "#/components/schemas/Symbols" }
    ValidateItems:
      type: array
      maxItems: 10000
      items:
        anyOf:
          - $ref: "#/components/schemas/ValidateRequest"
          - $ref: "#/components/schemas/Grid"
          - description: Anything else gives an error in its place.
    AnalyzeItems:
      type: array
      maxItems: 10000
      items:
        anyOf:
          - $ref: "#/components/schemas/AnalyzeRequest"
          - $ref: "#/components/schemas/Grid"
          - description: Anything else gives an error in its place.
    ReadAsText:
      description: It opens with neither `{` nor `[`, so it is a plain-text batch, whatever its `Content-Type`.
      type: [string, number, boolean, "null"]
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
        `0 . - _ * x X`, unless `symbols` claims it. Another 32-bit whole number is a `range` violation.
      type: [integer, string, "null"]
    GridText:
      description: |
        One line of N² cells, or N lines of N. Cells are run together, or parted by spaces, tabs, commas,
        semicolons or bars. Blank lines, comments, frames and titles are passed over, and any other line is
        an error. That covers .sdk, .ss, .sdm, forum grids, CSV, a spreadsheet paste and qqwing's output.
        As the body of a batch it may hold many classic grids.
      type: string
      minLength: 1
    Symbols:
      description: How the digits 1..N are written, in order. Letter case is ignored.
      anyOf:
        - { type: string, minLength: 4, maxLength: 25 }
        - { type: array, minItems: 4, maxItems: 25, items: { $ref: "#/components/schemas/Label" } }
        - type: "null"
    Label:
      type: [string, number]
      maxLength: 32
    Rules:
      description: Absent means classic 9×9. The members combine freely, but for `box` with `regions`.
      type: object
      additionalProperties: false
      properties:
        size:
          description: N. It is never inferred from the grid. A prime size needs `regions`.
          type: [integer, "null"]
          minimum: 4
          maximum: 25
          default: 9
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
          description: Both long diagonals are units.
          type: [boolean, "null"]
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
      description: In reading order.
      type: array
      items: { $ref: "#/components/schemas/Cell" }
    Rows:
      description: Digits as the numbers 1..N, whatever the `symbols`, and 0 for an empty cell.
      type: array
      items: { type: array, items: { type: integer } }
    Line:
      description: In the results for a plain-text batch, where this grid starts, from 1.
      type: integer
      minimum: 1
    Rule:
      description: Today `range`, `given`, `row`, `column`, `box`, `region`, `diagonal`, `extraRegion`, `cage` or `cageSum`.
      type: string
    Verdict:
      type: object
      required: [valid, status, emptyCells, checked, violations]
      properties:
        line: { $ref: "#/components/schemas/Line" }
        valid: { type: boolean, description: True exactly when `status` is `solved`. }
        status: { type: string, enum: [solved, incomplete, broken] }
        emptyCells: { type: integer, minimum: 0 }
        checked:
          description: The rules that were applied.
          type: array
          items: { $ref: "#/components/schemas/Rule" }
        violations: { $ref: "#/components/schemas/Violations" }
        outlook:
          description: Whether filling the empty cells can solve the puzzle. Only `solvable` means on track.
          type: string
          enum: [solvable, unsolvable, unknown]
        mistakes:
          $ref: "#/components/schemas/Cells"
          description: The filled cells whose value is proven to stand there in no solution.
        mistakesComplete: { type: boolean, description: False if the search limit cut the list short. }
        grid: { $ref: "#/components/schemas/Rows" }
    Analysis:
      type: object
      required: [solutions, givens, violations]
      properties:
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
    Violations:
      description: By rule, then by `index`, then by `digit`; `range` and `given` by cell.
      type: array
      items:
        type: object
        required: [rule, cells, message]
        properties:
          rule: { $ref: "#/components/schemas/Rule" }
          cells: { $ref: "#/components/schemas/Cells" }
          message: { type: string }
          index: { type: integer, minimum: 0, description: Which unit of its kind. }
          digit: { type: integer, description: "The repeated digit, or the given." }
          symbol: { type: string, description: "With `symbols`, how `digit` is written." }
          value: { type: integer, description: "For `range`, what the cell holds." }
          expected: { type: integer, description: "For `cageSum`, the cage's sum." }
          actual: { type: integer, description: "For `cageSum`, the total so far." }
    FailedItem:
      type: object
      required: [error]
      properties:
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
        detail: { type: string, description: "Where, what was found and what to send." }
        pointer: { type: string, description: A JSON pointer to the part of the request at fault. }
        row: { type: integer, minimum: 0 }
        col: { type: integer, minimum: 0 }
        line: { type: integer, minimum: 1, description: "In the JSON text, from 1." }
        column: { type: integer, minimum: 1, description: "In the JSON text, from 1." }
