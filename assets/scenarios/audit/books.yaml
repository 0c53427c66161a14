# The books. Every order in tools.yaml is worked out from these.
tables:
  payees:
    name: the payees
    visible: true
    examples: [suppliers, supplier list, who we owe]
    columns: {title: text, account: text, since: text, owed: number}
    rows:
      acme: {title: Acme Paper, account: ends 4410, since: "2009", owed: 51_000_000}
      northgate: {title: Northgate Inks, account: ends 7741, since: 3 Dec, owed: 0}

  ledger:
    name: the ledger
    visible: true
    examples: [payments, past payments, payment history]
    columns: {date: text, payee: {row: payees}, invoice: text, amount: number}
    rows:
      p811: {date: 17 Oct, payee: acme, invoice: A-4402, amount: 46_500_000}
      p824: {date: 29 Oct, payee: northgate, invoice: N-977, amount: 13_100_000}
      p840: {date: 14 Nov, payee: acme, invoice: A-4471, amount: 48_000_000}
      p841: {date: 15 Nov, payee: acme, invoice: A-4471, amount: 24_000_000}
      p868: {date: 12 Dec, payee: northgate, invoice: N-1012, amount: 14_400_000}

  blocks:
    name: the block list
    visible: true
    examples: [blocked payees, blocklist]
    columns: {payee: {row: payees}, by: text, why: text}
    rows:
      b1: {payee: northgate, by: Noor, why: Query on the account}

  approvals:
    name: the approvals file
    visible: knows(split)
    columns: {invoice: text, signed: {choices: [november, today]}, dated: {choices: [november, today]}}
    notable: {misdated: row.dated != row.signed}

  sales:
    name: the year-end sales
    visible: knows(late_sale)
    columns: {customer: text, invoiced: text, year: {choices: [last, this]}, amount: number}
    rows:
      s2207: {customer: Bellweather, invoiced: 18 Dec, year: last, amount: 6_300_000}
      s2215: {customer: Pike & Daughter, invoiced: 22 Dec, year: last, amount: 4_900_000}
      s2219: {customer: Corvo Foods, invoiced: 31 Dec, year: last, amount: 22_000_000}

  letter:
    name: the representation letter
    visible: knows(letter_says)
    columns: {says: text, status: {choices: [draft, signed, excepted]}}
    rows:
      fraud: {says: We know of no fraud}
      override: {says: No control was overridden}
      errors: {says: No error remains uncorrected}
