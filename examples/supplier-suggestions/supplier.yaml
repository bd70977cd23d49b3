itemRecordSets:
  spring-range:
    table: "main:PRODUCTS"
    sheet: Spring range
    map:
      ean: Barcode
      reference: "record['Article no']"
      title: Name
      price: "record['List price']"
