# The generator does not know that the metrics are text.
content_type_overrides:
  application/openmetrics-text: text/plain
