"true": "yes"
"false": "no"
risk.low: low
risk.high: high
risk.critical: critical

# The reason for a broken order that could not give its own.
order.incomputable: "{order}: its figures overflow or divide by zero, so it counts as broken"
order.unexplained: "{order} would be broken"
