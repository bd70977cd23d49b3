applications:
  erp: {description: "Knows the stock, and books the orders"}
  catalogue: {description: The products that staff and suppliers keep in the hub}
  shop: {description: The web shop}
  marketplace: {description: An outside marketplace with a web service}

itemTables:
  PRODUCTS:
    description: Everything that we sell
    fields:
      EAN_13: identifier
      SKU: identifier
      DESCRIPTION: text
      CATEGORY: text
      COLOUR: {type: select, options: [Black, Copper, Cream, Green, Steel]}
      PRICE: number
      PURCHASE_PRICE: number
    partitions: [ACTIVES]
    sharedWith:
      acme: {offer: {see: [SKU, DESCRIPTION, CATEGORY, COLOUR, PRICE]}}
      bolt: {offer: {see: [SKU, DESCRIPTION, CATEGORY, COLOUR, PRICE]}}
    collect: {exist: suggest, matching: {first: EAN_13, second: SKU}}

connections:
  catalogue: {type: items, table: PRODUCTS}
  shop-database: {type: jdbc, url: "${variables.shop_url}", user: shop, password: "${variables.shop_password}"}
  marketplace-api: {type: http, url: "${variables.marketplace_url}", token: "${variables.marketplace_token}"}
  erp-folder: {type: folder, path: erp}

lookups:
  marketplace-categories:
    description: What the marketplace calls our categories
    # Barbecue is missing on purpose: it is the thing that has gone wrong.
    values:
      Appliances: home/appliances
      Cookware: home/cookware
      Knives: home/cutlery
      Tableware: home/dining
      Textiles: home/textiles
      Tools: diy/tools

topics:
  products:
    description: The whole range, after each change of the catalogue
    type: full
    tables:
      product:
        key: [EAN_13]
        fields: {EAN_13: text, SKU: text, DESCRIPTION: text, CATEGORY: text, COLOUR: text, PRICE: decimal}
  stock:
    description: What is on the shelves
    tables:
      level: {key: [ean], fields: {ean: text, quantity: integer}}
  orders:
    description: What customers have bought in the shop
    tables:
      order: {key: [number], fields: {number: text, placed: timestamp, ean: text, quantity: integer}}

publications:
  catalogue-products: {application: catalogue, topic: products, source: {connection: catalogue}}
  erp-stock: {application: erp, topic: stock}
  shop-orders: {application: shop, topic: orders}

subscriptions:
  shop-products:
    description: The shop's product pages
    application: shop
    topic: products
    connection: shop-database
    plans:
      - table: product
        into: products
        createTable: true
        removedItem: delete
        map: {ean: EAN_13, name: DESCRIPTION, colour: COLOUR.lower(), gross: PRICE, net: "round(PRICE / 1.2, 2)"}
  shop-stock:
    description: Whether the shop shows a product as available
    application: shop
    topic: stock
    connection: shop-database
    plans: [{table: level, into: stock, createTable: true}]
  marketplace-offers:
    description: Offers for products from 10.00
    application: marketplace
    topic: products
    connection: marketplace-api
    plans:
      - table: product
        condition: PRICE >= 10
        map: {ean: EAN_13, title: DESCRIPTION, category: "lookup('marketplace-categories', CATEGORY)", price: PRICE}
        request: {path: /offers, batchSize: 100}
        response: {initialPath: results, key: {ean: ean}, fields: {counterpart: offer, state: state}}
  marketplace-stock:
    description: Stock levels, bundled once a minute
    application: marketplace
    topic: stock
    when: {cron: "* * * * *"}
    scope: aggregated
    connection: marketplace-api
    plans: [{table: level, request: {path: /stock}}]
  erp-orders:
    description: A file of new orders every five minutes
    application: erp
    topic: orders
    when: {cron: "*/5 * * * *"}
    scope: aggregated
    connection: erp-folder
    plans: [{table: order, into: "orders-{sequence}.csv"}]

monitors:
  stock-is-fresh: {publication: erp-stock, expect: {within: 10m}}
