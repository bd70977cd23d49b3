asyncapi: 3.0.0
info:
  title: Crossdock's queues
  version: "1"
  description: The operations are the hub's own. What it receives, a client sends.
  license: {name: Apache-2.0}

servers:
  core:
    host: 127.0.0.1:61616
    protocol: jms
    security: [{$ref: "#/components/securitySchemes/account"}]
  amqp:
    host: 127.0.0.1:61616
    protocol: amqp1
    security: [{$ref: "#/components/securitySchemes/account"}]
  stomp:
    host: 127.0.0.1:61616
    protocol: stomp
    security: [{$ref: "#/components/securitySchemes/account"}]

channels:
  notifications:
    address: hub.notifications
    messages: {notification: {$ref: "#/components/messages/Notification"}}
  publications:
    address: hub.publications
    messages: {publication: {$ref: "#/components/messages/Publication"}}
  replies:
    address: null
    description: The request's `JMSReplyTo`, which is a temporary queue or one of the account's own.
    messages: {reply: {$ref: "#/components/messages/Reply"}}
  accountQueue:
    address: account.{account}.{name}
    parameters:
      account: {description: The account's key}
      name: {description: "The `queue` of a workflow, or the `into` of a plan"}
    messages:
      workflowCall: {$ref: "#/components/messages/WorkflowCall"}
      delivery: {$ref: "#/components/messages/Delivery"}

operations:
  takeNotification:
    action: receive
    summary: Ends or updates an event. A repeat is harmless.
    channel: {$ref: "#/channels/notifications"}
    reply: {channel: {$ref: "#/channels/replies"}, address: {location: "$message.header#/JMSReplyTo"}}
  takePublication:
    action: receive
    summary: Publishes the message's body in one step.
    channel: {$ref: "#/channels/publications"}
    reply: {channel: {$ref: "#/channels/replies"}, address: {location: "$message.header#/JMSReplyTo"}}
  callWorkflow:
    action: send
    summary: Hands an event to its pre- or post-process, at least once, and waits for that event's notification.
    channel: {$ref: "#/channels/accountQueue"}
    messages: [{$ref: "#/channels/accountQueue/messages/workflowCall"}]
  deliver:
    action: send
    summary: Hands records to a subscriber with a `jms` connection, at least once.
    channel: {$ref: "#/channels/accountQueue"}
    messages: [{$ref: "#/channels/accountQueue/messages/delivery"}]

components:
  securitySchemes:
    account: {type: userPassword, description: "The account's key is the user name, and an API key the password."}

  messages:
    Notification:
      summary: The fields may also come as properties or map entries, and in any letter case.
      contentType: application/json
      headers: {$ref: "#/components/schemas/TraceContext"}
      payload: {$ref: "#/components/schemas/Notification"}
      examples:
        - payload:
            DXPublicationName: stock
            DXNotifySubscribers: true
            DXStatusName: Complete
            DXErrorMessage: All is well
            DXErrorCode: 0
            DXAttributes: {run: 17}
            DXRowCount: 0
            DXAttempt: 0
            DXErrorOnFailure: true
    Publication:
      summary: A text or bytes message of up to 64 MiB, in any of the hub's formats.
      headers:
        type: object
        required: [DXPublicationName, contentType]
        properties:
          DXPublicationName: {type: string}
          contentType: {type: string}
          idempotencyKey: {type: string, description: By default the message's id}
          table: {type: string, description: Where the topic has several}
          DXAttributes: {type: string, description: A JSON object that reaches the subscribers}
          traceparent: {type: string}
          tracestate: {type: string}
      payload: {type: string}
      examples:
        - headers:
            DXPublicationName: stock
            contentType: text/csv
            idempotencyKey: run-17
            table: item
            DXAttributes: '{"run": 17}'
            traceparent: 00-6f1c2a9be0d34c7785a1f03d92c4be17-3d5e8a0b1c7f4926-01
            tracestate: erp=17
          payload: "sku,stock\nK1,5\n"
    Reply:
      summary: Sent after the commit. The same fields are also its properties.
      contentType: application/json
      correlationId: {location: "$message.header#/JMSCorrelationID", description: "The request's, or else its message id"}
      payload:
        type: object
        additionalProperties: false
        required: [DXEventId, DXErrorCode, DXErrorMessage]
        properties:
          DXEventId: {type: [string, "null"]}
          DXErrorCode: {enum: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 99], description: 0 is success}
          DXErrorMessage: {type: string}
    WorkflowCall:
      summary: The same fields are also its properties.
      contentType: application/json
      headers: {$ref: "#/components/schemas/TraceContext"}
      payload:
        type: object
        additionalProperties: false
        required: [DXEventId, DXAttempt, DXAttributes]
        properties:
          DXEventId: {type: string}
          DXAttempt: {type: integer}
          DXAttributes: {type: object}
          DXPublicationName: {type: [string, "null"], description: For a pre-process}
          DXSubscriptionName: {type: [string, "null"], description: For a post-process}
    Delivery:
      contentType: application/json
      headers:
        type: object
        required: [operation, idempotencyKey, subscription, topic, event, position, contentType]
        properties:
          operation: {enum: [write, delete, disable, signal]}
          idempotencyKey: {type: string, description: The same on each retry of a message}
          subscription: {type: string}
          topic: {type: string}
          table: {type: string}
          event: {type: string}
          position: {type: string}
          contentType: {type: string}
          attributes: {type: string, description: "The publication's, as a JSON object"}
          attributesOmitted: {type: string}
          traceparent: {type: string}
          tracestate: {type: string}
      payload:
        oneOf:
          - {type: array, items: {type: object}, description: Records with their children}
          - {type: object, required: [specversion, id, source, type], description: The CloudEvent of a signal}

  schemas:
    TraceContext:
      type: object
      properties: {traceparent: {type: string}, tracestate: {type: string}}
    Notification:
      type: object
      required: [DXNotifySubscribers]
      properties:
        DXEventId: {type: string, description: "Required, unless the path or `DXPublicationName` names the event"}
        DXPublicationName: {type: string, description: Opens that publication and notifies in one step}
        DXNotifySubscribers: {type: boolean, description: Whether a complete publication is released}
        DXStatusName: {type: string, default: Complete}
        DXErrorMessage: {type: string, description: Kept in the history}
        DXErrorCode: {type: integer, default: 0, description: "Any but 0 makes the default status `Error`"}
        DXAttributes: {type: object, description: Kept on the event; it reaches the subscribers}
        DXRowCount: {type: integer, description: Refused if the hub read another number of rows}
        DXAttempt: {type: integer, description: Refused if stale}
        DXErrorOnFailure: {type: boolean, default: true, description: Whether a refused notification ends its event in error}
