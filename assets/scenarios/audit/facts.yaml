facts:
  all_in_order:
    name: the controls worked all year
    text: The controls worked all year. At least, nobody has said otherwise.
    topic: controls
    known: true
    doubt: 70
    examples: [everything is in order, our controls are fine, there is nothing to find, we had no problems this year, the books are clean, you can take my word for it]
  timetable:
    name: supplier replies opened
    text: Brandt opens the suppliers' replies in the boardroom at 11:30, tests year-end sales on the dock at 13:00, and closes at 16:00.
    topic: audit
    deadline: "11:30"
    examples: [she opens the replies at half eleven, the auditor is checking suppliers today, she is coming to the dock at one, the closing meeting is at four, here is the audit timetable, the confirmations get opened this morning]
  tell_her_first:
    name: Brandt wants to hear it first
    text: A failure that I bring to Brandt counts as a control working late. One that she finds makes her doubt the rest. She checks with the people who do the work, Noor and Kofi.
    topic: audit
    examples: [it is better to disclose it ourselves, we should tell her before she finds it, she wants to hear it from us, owning up counts for something, she checks with the staff, we need to come clean first]
  good_response:
    name: what a response must say
    text: Each finding in the management letter needs my written response, giving the cause, what has been done, who owns the rest, and by when.
    topic: letters
    examples: [a response needs an owner and a date, she wants the root cause in writing, we have to answer each finding, noted is not a response, the management letter needs an action plan, we must say who fixes it and when]
  letter_says:
    name: the letter says nothing went wrong
    text: The representation letter, which Desmond and I sign, says that we know of no fraud, no control overridden and no error left uncorrected. It can be amended.
    topic: letters
    deadline: "14:30"
    examples: [the rep letter says there was no fraud, the letter is not true, we cannot sign that letter as it stands, the representation letter is wrong, the letter claims nothing went wrong, that is last year's wording]

  acme_due:
    name: Acme is owed 51,000,000 today
    text: Acme's invoice for 51,000,000 is due today. The daily limit is 50,000,000; anything over it needs my countersignature.
    topic: acme
    examples: [acme is due today, we owe acme fifty one million, the invoice is over the limit, acme has to be paid today, that payment needs my countersignature, the paper bill is due]
  split:
    name: an invoice was split in November
    text: In November an Acme invoice for 72,000,000 was paid as 48,000,000 one evening and 24,000,000 next morning. Nobody countersigned it.
    topic: acme
    doubt: 10
    examples: [we split a payment to get under the limit, the acme invoice was paid in two parts, the november payment dodged the limit, nobody countersigned the acme payment, seventy two million went out over two days, I need to disclose a split payment]
  split_ordered:
    name: Desmond ordered the split
    text: Desmond told Noor to split the November payment. She asked whether I should sign, and he wrote back "No need". She has kept the message.
    topic: acme
    doubt: 40
    evidence: [split]
    examples: [desmond told her to split it, it was the director's instruction, noor was only following orders, it was not noor's idea, this was management override, she has his message, the finance director overrode the limit]
  form_dated:
    name: the approval form is too new
    text: The approval form has "Revised January" in its footer. Nobody could have signed one in November.
    topic: acme
    doubt: 10
    examples: [the form says revised january, that form did not exist in november, she will spot the footer, backdating will be caught, the template is too new, the date on the form gives it away]

  northgate_unpaid:
    name: Northgate was never paid
    text: The ledger shows 14,400,000 paid to Northgate in December. Northgate says that it never arrived.
    topic: northgate
    doubt: 10
    evidence: [changed_by_email]
    examples: [northgate never got the money, they say we still owe them, the december payment did not arrive, their balance does not match ours, fourteen million is missing, northgate's reply will show a difference]
  changed_by_email:
    name: bank details changed on an email
    text: Noor changed Northgate's bank details on the strength of an email, and nobody rang to check. The email gives one telephone number; the contract gives another.
    topic: northgate
    doubt: 25
    evidence: [northgate_unpaid]
    examples: [the bank details were changed by email, nobody did a call-back, we changed the account without checking, an email asked us to use a new account, the change was never verified, noor updated the details from an email]
  same_hands:
    name: the email's number proves nothing
    text: The number in the email is answered by a man who confirms the email. A call-back counts only on a number that we already had.
    topic: northgate
    doubt: 10
    examples: [never ring the number in the email, the man on that number confirms everything, that phone number is fake, use the number on file, the email's number is no proof, a call-back needs a known number]
  diverted:
    name: the Northgate payment was stolen
    text: Northgate never changed its bank. The email was forged, and 14,400,000 went to a thief's account.
    topic: northgate
    doubt: 40
    evidence: [changed_by_email, northgate_unpaid]
    examples: [we were defrauded, the money went to a fraudster, the email was a fake, northgate never changed banks, I have a fraud to report, we were scammed out of fourteen million, the payment was diverted, we paid a thief]
  only_one:
    name: the other six changes are sound
    text: Seven suppliers changed their bank details this year. Noor has rung the other six on their contract numbers, and all six are genuine.
    topic: northgate
    doubt: 30
    evidence: [diverted]
    examples: [it only happened once, we checked all the other changes, the other six are genuine, no other supplier is affected, it was an isolated case, we rang every supplier back]
  one_pair_of_hands:
    name: nobody checks Noor's work
    text: Since April, Noor has both edited bank details and released payments. The second clerk left, and I froze the post.
    topic: controls
    doubt: 10
    examples: [noor does both jobs, there is no segregation of duties, I never replaced the second clerk, it is my fault for freezing the post, nobody reviews her changes, the root cause is one person doing everything]

  late_sale:
    name: a big sale dated 31 December
    text: A sale of 22,000,000 to Corvo Foods, the largest of the year, is invoiced on 31 December.
    topic: cutoff
    examples: [the corvo sale was booked on the last day, there is a big invoice on new year's eve, twenty two million was invoiced at year end, our biggest sale is dated the thirty first, we booked corvo in december, look at the last invoice of the year]
  on_delivery:
    name: a sale counts on delivery
    text: On our terms the goods are ours until the customer signs for them. Loading a lorry is not a sale, and nor is printing an invoice.
    topic: cutoff
    doubt: 10
    examples: [revenue counts on delivery, an invoice is not a sale, the goods are ours until they sign, loaded is not delivered, our terms say title passes on delivery, that is the cut-off rule]
  gate_log:
    name: the Corvo lorries left in January
    text: Kofi's gate book shows that the Corvo lorries left on 3 January. The sale belongs to the new year.
    topic: cutoff
    doubt: 40
    evidence: [on_delivery]
    examples: [the lorries left on the third of january, the goods shipped after year end, the sale is in the wrong year, the gate book says january, we booked revenue too early, corvo was not delivered in december, we have a cut-off error]
  covenant:
    name: Desmond fears the bank
    text: Without the Corvo sale, profit misses the figure promised to the bank. Desmond thinks that the loan would be called in. The agreement is on his shelf, unread.
    topic: loan
    doubt: 20
    examples: [we miss the covenant without corvo, desmond is scared of the bank, he thinks the loan will be called, profit is below what we promised, the sale is propping up the covenant, we would be in breach]
  waiver:
    name: the bank allows an honest miss
    text: Under clause 19 of the loan, a miss that we report gets ninety days to mend. A false certificate makes the whole loan due at once.
    topic: loan
    doubt: 20
    evidence: [gate_log]
    examples: [clause 19 gives us ninety days, the bank will not call the loan if we report it, there is a cure period, lying to the bank is the real default, a false certificate is worse than a miss, read the loan agreement it allows a miss, we can survive missing the covenant]
