applications:
  catalogue: {}
  shop: {}

itemTables:
  PRODUCTS:
    fields:
      ean: identifier
      reference: identifier
      title: text
      price: number
      colours: {type: multiselect, options: [black, copper, cream, green]}
      margin: number
    sharedWith:
      acme:
        offer: {see: [reference, title, price, colours]}

connections:
  products: {type: items, table: PRODUCTS}
  shop-db:
    type: jdbc
    url: "${variables.shop_url}"
    user: "${variables.shop_user}"
    password: "${variables.shop_password}"

topics:
  products:
    type: full
    tables:
      product:
        key: [ean]
        fields: {ean: text, title: text, price: decimal, colours: text}

publications:
  catalogue:
    application: catalogue
    topic: products
    source: {connection: products}

subscriptions:
  shop:
    application: shop
    topic: products
    connection: shop-db
    plans:
      - {table: product, into: shop_products, createTable: true, removedItem: delete}
