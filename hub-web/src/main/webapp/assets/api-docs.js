// Without validatorUrl, the page would ask a server of Swagger's about the document.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null, deepLinking: true });
