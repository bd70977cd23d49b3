applications: {erp: {}, shop: {}}

connections:
  sample-shop: {type: http, url: "http://127.0.0.1:8099"}

topics:
  orders:
    tables:
      order: {key: [number], fields: {number: text, customer: text}}
      line: {parent: order, key: [position], fields: {position: integer, sku: text, quantity: integer}}
  order-ids:
    tables:
      order: {key: [number], fields: {number: text, counterpart: text}}
      line: {parent: order, key: [position], fields: {position: integer, counterpart: text}}

publications:
  erp-orders: {application: erp, topic: orders}
  shop-ids: {application: shop, topic: order-ids}

subscriptions:
  shop-json:
    application: shop
    topic: orders
    connection: sample-shop
    plans:
      - table: order
        children: {line: {as: lines}}
        request: {path: /json/orders, envelope: orders}
        response:
          mode: keyed
          initialPath: created[]
          key: {number: reference}
          fields: {counterpart: id}
          children:
            line: {path: "items[]", key: {position: position}, fields: {counterpart: id}}
          publishTo: shop-ids

  shop-xml:
    application: shop
    topic: orders
    connection: sample-shop
    plans:
      - table: order
        request: {path: /xml/orders, format: xml, envelope: orders}
        response:
          mode: keyed
          initialPath: /created/order
          key: {number: "@reference"}
          fields: {counterpart: id}
          children:
            line: {path: item, key: {position: "@position"}, fields: {counterpart: id}}
