openapi: 3.1.0
info:
  title: DxPilot
  version: "1"
  description: >-
    Decision support for clinicians, not clinically validated. Nothing of a case is kept. Keys are added, and never
    removed or renamed.
paths:
  /api/v1/assessments:
    post:
      operationId: assess
      summary: Assess one case.
      security: [{token: []}, {}]
      parameters:
        - name: model
          in: query
          description: Wait for the language model's opinion, which takes seconds.
          schema: {type: boolean, default: false}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - {$ref: "#/components/schemas/Note"}
                - {$ref: "#/components/schemas/Messages"}
                - {$ref: "#/components/schemas/Bundle"}
            example: {id: invented-1, text: "58M, crushing chest pain for 2 hours, sweaty. BP 150/90, HR 104"}
          application/fhir+json:
            schema: {$ref: "#/components/schemas/Bundle"}
      responses:
        "200":
          description: The assessment.
          content: {application/json: {schema: {$ref: "#/components/schemas/Assessment"}}}
        "400": {$ref: "#/components/responses/Error", description: The body is not a JSON object.}
        "401": {$ref: "#/components/responses/Error", description: A token is needed or this one is unknown.}
        "403": {$ref: "#/components/responses/Error", description: The call came from another site's page.}
        "413": {$ref: "#/components/responses/Error", description: The body is over the limit.}
        "422": {$ref: "#/components/responses/Error", description: The case cannot be used.}
        "429": {$ref: "#/components/responses/Error", description: Too many calls. See Retry-After.}
        "503": {$ref: "#/components/responses/Error", description: DxPilot is busy or broken.}
  /api/v1/health:
    get:
      operationId: health
      summary: Say whether the knowledge is loaded.
      responses:
        "200":
          description: It is ready.
          content:
            application/json:
              schema:
                type: object
                required: [status, versions]
                properties: {status: {const: ok}, versions: {type: object}}
        "503": {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `dxpilot tokens issue`. Needed from other machines, and whenever sign-in is on.
  responses:
    Error:
      description: The cause, in one line.
      content:
        application/json:
          schema: {type: object, required: [error], properties: {error: {type: string}}}
  schemas:
    Note:
      type: object
      required: [text]
      properties:
        id: {description: Any value. It is given back.}
        text: {type: string, maxLength: 100000}
    Messages:
      type: object
      required: [messages]
      properties:
        id: {description: Any value. It is given back.}
        messages:
          description: Statements, answers, corrections and questions, handled as in the chat.
          type: array
          minItems: 1
          maxItems: 200
          items: {type: string, pattern: '\S', maxLength: 100000}
    Bundle:
      description: FHIR R4, with exactly one Patient.
      type: object
      required: [resourceType, entry]
      properties:
        resourceType: {const: Bundle}
        entry:
          type: array
          items: {type: object}
          contains:
            required: [resource]
            properties:
              resource: {type: object, required: [resourceType], properties: {resourceType: {const: Patient}}}
          maxContains: 1
    Named:
      type: object
      required: [id, name]
      properties: {id: {type: string}, name: {type: string}}
    Assessment:
      description: The manual's page on JSON has every key.
      type: object
      required: [schema, id, pack, versions, patient, findings, unread, differential, cannot_miss, urgency, confidence]
      properties:
        schema: {const: 1}
        id: {}
        pack: {type: string}
        versions: {type: object}
        patient:
          type: object
          properties: {age_years: {type: [number, "null"]}, sex: {enum: [male, female, null]}}
        findings: {type: array, items: {$ref: "#/components/schemas/Named"}}
        unread: {type: array, items: {type: object, required: [text, message, span]}}
        differential:
          type: array
          maxItems: 10
          items:
            allOf:
              - {$ref: "#/components/schemas/Named"}
              - required: [probability, icd10, for, against]
                properties: {probability: {type: number, minimum: 0, maximum: 1}}
        cannot_miss: {type: array, items: {$ref: "#/components/schemas/Named"}}
        urgency: {enum: [emergency, urgent, routine, self_care, null]}
        confidence: {enum: [good, low, out_of_scope]}
        questions: {type: array, items: {type: object, required: [text, findings, why]}}
        notices: {type: array, items: {type: object, required: [text]}}
        model: {type: [object, "null"]}
