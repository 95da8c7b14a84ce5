"""CXCS, the corporate XCS. The heads of its chains are an XCS population whose actions are plans."""
