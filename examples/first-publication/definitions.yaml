applications:
  erp: {}
  shop: {}

connections:
  outbox: {type: folder, path: outbox}

topics:
  products:
    type: full
    tables:
      product:
        key: [sku]
        fields:
          sku: text
          title: text
          price: decimal
          stock: integer

publications:
  erp-products:
    application: erp
    topic: products

subscriptions:
  shop-products:
    application: shop
    topic: products
    connection: outbox
    plans:
      - table: product
        into: products.json
