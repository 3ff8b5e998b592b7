"""The words for keys: names, reasons and messages, all marked for translation."""
