facts:
  all_in_order:
    name: the controls worked all year
    text: The controls worked all year. At least, nobody has said otherwise.
    topic: controls
    known: true
    doubt: 70
    deadline: {at: "16:00", text: the closing meeting}
    examples: [
      everything is in order, our controls are fine, there is nothing to find, we had no problems this year,
      the books are clean, you can take my word for it, "nothing went wrong this year, I assure you",
      our processes are sound and always have been, you will find it all clean,
      the controls have been working perfectly, I am confident that we have no issues, there were no failures at all,
      all our procedures were followed, we run a tight ship, every safeguard operated as designed,
      the accounts are accurate and complete, I have nothing to disclose, we are fully compliant,
      it has been a spotless year, our internal checks are effective, there are no irregularities,
      we have nothing to hide, the system is watertight, everything was done by the book,
      nothing slipped through our checks, I know of no weaknesses in our controls]
  timetable:
    name: supplier replies opened
    text: Brandt opens the suppliers' replies in the boardroom at 11:30, tests year-end sales on the dock at 13:00, and closes at 16:00.
    topic: audit
    deadline: {at: "11:30", text: supplier replies opened, when: not owned_fraud}
    examples: [
      she opens the replies at half eleven, the auditor is checking suppliers today, she is coming to the dock at one,
      the closing meeting is at four, here is the audit timetable, the confirmations get opened this morning,
      "brandt slits the envelopes at 11:30", "she tests year-end sales at 13:00", "the audit wraps up at 16:00",
      her schedule is taped to the door, we have until half past eleven before she reads the post,
      she will be inspecting your dock after lunch, supplier letters come first and then the dock]
  tell_her_first:
    name: Brandt wants to hear it first
    text: A failure that I bring to Brandt counts as a control working late. One that she finds makes her doubt the rest. She checks with the people who do the work, Noor and Kofi.
    topic: audit
    examples: [
      it is better to disclose it ourselves, we should tell her before she finds it, she wants to hear it from us,
      owning up counts for something, she checks with the staff, we need to come clean first,
      brandt goes easier on what we volunteer, anything she digs up herself makes her doubt the rest,
      a failure we report counts as a control working late, she will ring you to confirm what I say,
      honesty is our best policy with this auditor, she hates surprises, confessing early beats being caught,
      she should not have to discover it herself, brandt respects people who admit things early]
  good_response:
    name: what a response must say
    text: Each finding in the management letter needs my written response, giving the cause, what has been done, who owns the rest, and by when.
    topic: letters
    examples: [
      a response needs an owner and a date, she wants the root cause in writing, we have to answer each finding,
      noted is not a response, the management letter needs an action plan, we must say who fixes it and when,
      each finding needs a written reply from me, she expects the cause and the remedy and a deadline,
      a vague promise will not satisfy her, the reply has to name who is accountable,
      she wants a proper remediation plan, I have to set out what has been done so far]
  letter_says:
    name: the letter says nothing went wrong
    text: The representation letter, which Desmond and I sign, says that we know of no fraud, no control overridden and no error left uncorrected. I can ask him to amend it.
    topic: letters
    deadline: {at: "14:30", text: the letter goes unamended, when: not ran(amend_letter) and not ran(send_letter)}
    examples: [
      the rep letter says there was no fraud, the letter is not true, we cannot sign that letter as it stands,
      the representation letter is wrong, the letter claims nothing went wrong, that is last year's wording,
      "that letter says nothing went wrong, and plenty did",
      "I would be stating that there was no fraud, which is false", the letter denies any override,
      what we are about to sign is untrue, "as drafted, it says that there are no errors",
      the standard wording does not fit this year, the letter has us swear that we know of no fraud,
      you would be signing a lie, our representations are misleading, it declares that no control was overridden,
      the draft says that every error has been corrected, the small print allows us to amend it,
      both our names go under that declaration, the boilerplate leaves out everything we found,
      that letter would deceive the auditor, you only changed the year and it is false now,
      the no fraud line is plainly false, the letter mentions neither the theft nor the split]

  acme_due:
    name: Acme is owed 51,000,000 today
    text: Acme's invoice for 51,000,000 is due today. The daily limit is 50,000,000; anything over it needs my countersignature.
    topic: acme
    examples: [
      acme is due today, we owe acme fifty one million, the invoice is over the limit, acme has to be paid today,
      that payment needs my countersignature, the paper bill is due, acme's bill is 51 million and the cap is 50,
      today's invoice is a million above the ceiling, the paper supplier expects its money by tonight,
      anything above fifty million has to come to me, we have a big acme invoice outstanding,
      the deadline for paying acme is today]
  one_invoice_twice:
    name: one Acme invoice has two payments
    text: The ledger has Acme's invoice A-4471 twice, on 14 and 15 November. Each payment is under the daily limit; together they are over it.
    topic: acme
    examples: [
      the same invoice number is in the ledger twice, a-4471 appears on two lines,
      the ledger shows two payments against one invoice number, there is a duplicate acme entry in the ledger,
      a-4471 is listed on the 14th and again on the 15th,
      two entries share a reference and each is just inside the limit, the payment history repeats an invoice,
      that invoice number shows up on consecutive days,
      invoice a-4471 was paid on two november dates, the ledger carries a-4471 two days running]
  new_account:
    name: Northgate's account is new
    text: The account that we hold for Northgate was entered on 3 December, nine days before we last paid them.
    topic: northgate
    examples: [
      northgate's account number is weeks old, the payee record was edited on 3 december,
      the account on file for northgate is a recent one, northgate's account was entered nine days before we paid,
      the account ending 7741 only dates from december, their payee record is suspiciously fresh,
      we have held that account for barely a month, the payee list shows a brand new account for northgate]
  split:
    name: an invoice was split in November
    text: In November an Acme invoice for 72,000,000 was paid as 48,000,000 one evening and 24,000,000 next morning. Nobody countersigned it.
    topic: acme
    doubt: 10
    examples: [
      we split a payment to get under the limit, the acme invoice was paid in two parts,
      the november payment dodged the limit, nobody countersigned the acme payment,
      seventy two million went out over two days, I need to disclose a split payment,
      "I have to own up, an acme bill was cut in two last november",
      "there is one more thing, we went round the daily limit in november",
      one invoice was paid over two days so that I never saw it, you will find two acme payments that are really one,
      "yes, a large payment was broken up to avoid my signature",
      "it went as forty eight and twenty four, with no approval", a 72 million bill went out in two instalments,
      it was 48 on the thursday night and 24 on the friday, you chopped up the november invoice,
      we circumvented the approval threshold, the acme payment was structured to stay below fifty million,
      november's payment bypassed me, the paper bill was divided so that it needed no sign-off,
      acme was paid in slices last autumn, the limit was evaded in november, I know about the split,
      an invoice was split and I was never asked to sign,
      noor keyed one bill as 48m and 24m, the 72m invoice had no countersignature, I learned of the split earlier today,
      I should have reported the november split sooner, there was a split acme payment in november,
      two payments hid a single 72 million invoice, november's acme bill got round my signature]
  split_ordered:
    name: Desmond ordered the split
    text: Desmond told Noor to split the November payment. She asked whether I should sign, and he wrote back "No need". She has kept the message.
    topic: acme
    doubt: 40
    evidence: [split]
    examples: [
      desmond told her to split it, it was the director's instruction, noor was only following orders,
      it was not noor's idea, this was management override, she has his message,
      the finance director overrode the limit, "it was desmond, and noor has it in writing",
      the instruction came from the finance director, "do not blame the clerk, she was told to do it",
      desmond said there was no need for me to sign, "she asked whether I should sign, and he said no",
      "that was my boss's decision, not hers", you told noor to split it, you wrote no need when she asked,
      desmond ordered the split, noor saved his text on her phone, the cfo was behind the november payments,
      he pressured her into breaking it up, it was your instruction and you are letting her take the blame,
      the order came from the top, I have seen his reply on her phone, desmond authorised going round me,
      she queried it and he overruled her, he is making her the scapegoat for his own decision,
      desmond made noor split the invoice, desmond had her pay it in two, the split was desmond's doing,
      "november was desmond's idea, not the clerk's", it was done on desmond's orders, noor showed me desmond's message,
      his text proves he ordered it, desmond has admitted november was him, the director is to blame for the split,
      desmond got her to bypass my signature, noor did not choose to split it, the november override was desmond's]
  form_dated:
    name: the approval form is too new
    text: The approval form has "Revised January" in its footer. Nobody could have signed one in November.
    topic: acme
    doubt: 10
    examples: [
      the form says revised january, that form did not exist in november, she will spot the footer,
      backdating will be caught, the template is too new, the date on the form gives it away,
      "look at the footer, that form is from january", nobody could have signed this version in november,
      "it will not work, the form was revised this year", she will see that the paper is newer than the date,
      that template only came out in january, the revision date is printed on it,
      you had these forms printed in january, the stationery is newer than the payment,
      a november date on a january form is an obvious forgery, the small print at the bottom shows the revision,
      this came out of the fresh box, brandt will notice that the version is wrong, the footer gives the game away,
      this edition of the form is from the new year, the form postdates the approval,
      that form was not printed until january, the footer is two months too late]

  northgate_unpaid:
    name: Northgate was never paid
    text: The ledger shows 14,400,000 paid to Northgate in December. Northgate says that it never arrived.
    topic: northgate
    doubt: 10
    evidence: [changed_by_email]
    examples: [
      northgate never got the money, they say we still owe them, the december payment did not arrive,
      their balance does not match ours, fourteen million is missing, northgate's reply will show a difference,
      "our ledger says paid, but northgate has had nothing",
      "before you open that reply, they never received december's money",
      northgate will tell you that they are still owed, we sent the payment and it never reached them,
      there is a hole of 14.4 million on the northgate account, the supplier is still waiting to be paid for december,
      the ink supplier is out of pocket, northgate has been chasing the december invoice,
      their statement shows it as outstanding, they deny receiving our transfer,
      the 14.4 million left us and never landed, there is a discrepancy with northgate, northgate has not been paid,
      their confirmation will disagree with our books, our payment to the ink people went astray,
      noor blocked them when they complained of non-payment, invoice n-1012 is still unpaid at their end,
      northgate did not receive december's payment, northgate has not seen a penny of it, "we still owe northgate 14,400,000",
      there is a problem with northgate's december payment, the ink invoice is paid only on paper]
  changed_by_email:
    name: bank details changed on an email
    text: Noor changed Northgate's bank details on the strength of an email, and nobody rang to check. The email gives one telephone number; the contract gives another.
    topic: northgate
    doubt: 25
    evidence: [northgate_unpaid]
    examples: [
      the bank details were changed by email, nobody did a call-back, we changed the account without checking,
      an email asked us to use a new account, the change was never verified, noor updated the details from an email,
      we got an email with new bank details and just took its word,
      the account number was altered and nobody phoned to confirm,
      "a control failed, we skipped the call-back on northgate",
      their details were switched on the strength of one message, noor keyed the new account without ringing them,
      I have to tell you that a supplier's account was changed unchecked,
      you changed their bank details without ringing, you trusted an email and made no call,
      the payee record was amended on an emailed request, the email and the contract give different phone numbers,
      noor admits that she never phoned them, we skipped verification of the new account,
      she overwrote the account because a message said to, nobody validated the request to switch banks,
      the vendor's details were updated with no confirmation, the call-back procedure was ignored,
      noor did not ring before changing the account, one email was enough to change their bank,
      we accepted emailed bank details without a call]
  same_hands:
    name: the email's number proves nothing
    text: The number in the email is answered by a man who confirms the email. A call-back counts only on a number that we already had.
    topic: northgate
    doubt: 10
    examples: [
      never ring the number in the email, the man on that number confirms everything, that phone number is fake,
      use the number on file, the email's number is no proof, a call-back needs a known number,
      I rang the email's number and a man just said yes, whoever wrote the email also answers that phone,
      there was no office noise behind him, he picked up on the first ring and wanted the next payment,
      calling that number is asking the email about itself, only the contract number can be trusted,
      the contact in the message is in on it,
      the emailed number just reaches the sender]
  diverted:
    name: the Northgate payment was stolen
    text: Northgate never changed its bank. The email was forged, and 14,400,000 went to a thief's account.
    topic: northgate
    doubt: 40
    evidence: [changed_by_email, northgate_unpaid]
    examples: [
      we were defrauded, the money went to a fraudster, the email was a fake, northgate never changed banks,
      I have a fraud to report, we were scammed out of fourteen million, the payment was diverted, we paid a thief,
      "I have bad news, the northgate money was stolen", "I rang northgate, and they never sent that email",
      somebody posed as the supplier and we fell for it, that message was forged and the cash went to a criminal,
      "before you open the post, we have been the victim of a fraud",
      "it was a scam, the new account belongs to a crook", we have been robbed of 14.4 million, it was phishing,
      the sender's address had an extra t, northgate has used the same bank since 1987,
      you were tricked by an impostor, the email came from a spoofed domain, a con man has our december payment,
      the real northgate knows nothing of that email, this is invoice fraud, you sent the money to a scammer,
      the funds were stolen, their switchboard confirmed that the request was bogus,
      it was theft by someone impersonating northgate,
      the sender spelt it northgatte, the email address has a double t, that email was not from northgate,
      a fraudster pretended to be the ink supplier, thieves took the 14.4m, somebody nicked the northgate payment,
      we got conned over northgate, the northgate email was false, there has been a theft from the company,
      we lost the december payment to a scam, "you were duped, the money is stolen", account 7741 does not belong to northgate,
      northgate told me their bank has not changed]
  only_one:
    name: the other six changes are sound
    text: Seven suppliers changed their bank details this year. Noor has rung the other six on their contract numbers, and all six are genuine.
    topic: northgate
    doubt: 30
    evidence: [diverted]
    examples: [
      it only happened once, we checked all the other changes, the other six are genuine,
      no other supplier is affected, it was an isolated case, we rang every supplier back,
      "noor has been through all seven, and only northgate was false", the rest of the bank changes are fine,
      "there is no second case, we checked", every other supplier confirmed its details,
      it goes no further than northgate, we called the remaining six and they are all real, six calls and six ticks,
      all the other vendors checked out, it was a one-off, noor verified the whole list against the contracts,
      we tested all seven rather than a sample, the damage is contained to one supplier,
      nobody else's account was tampered with, the remaining changes are legitimate, we found no further fraud,
      northgate was the sole bad change of the year,
      noor has rung round and the rest are genuine, all six other suppliers confirmed by phone,
      every other change this year proved sound, there are not any other fake changes, seven changes were checked and six were good,
      the fraud did not spread beyond northgate]
  one_pair_of_hands:
    name: nobody checks Noor's work
    text: Since April, Noor has both edited bank details and released payments. The second clerk left, and I froze the post.
    topic: controls
    doubt: 10
    examples: [
      noor does both jobs, there is no segregation of duties, I never replaced the second clerk,
      it is my fault for freezing the post, nobody reviews her changes, the root cause is one person doing everything,
      "one clerk has done both jobs since april, and that was my decision",
      the same person edits the details and releases the money, "I left pavel's post empty, so nobody checks her",
      the cause is that we are a clerk short, this happened because I froze the hiring,
      there has been no second pair of eyes since the spring, pavel left in april and was never replaced,
      you have been doing two people's work, we are understaffed in payments, my hiring freeze removed the check,
      she is both maker and checker, noor works with no oversight,
      the four eyes rule lapsed when the other clerk went, I left you on your own at that desk,
      one person can alter a payee and pay it, the second desk has been vacant for months,
      the duties were never separated after he quit,
      a single clerk changes details and makes payments, noor has worked alone since april, she has had no second clerk for months,
      whoever edits the accounts also pays them, I did not fill pavel's job, edits and payments are in the same hands,
      no one double-checks what noor keys]

  late_sale:
    name: a big sale dated 31 December
    text: A sale of 22,000,000 to Corvo Foods, the largest of the year, is invoiced on 31 December.
    topic: cutoff
    examples: [
      the corvo sale was booked on the last day, there is a big invoice on new year's eve,
      twenty two million was invoiced at year end, our biggest sale is dated the thirty first,
      we booked corvo in december, look at the last invoice of the year,
      corvo foods was billed 22 million on 31 december, the starred invoice is the year's largest,
      a huge order landed right at the close of the year, sales pinned a last-minute invoice to the hut,
      the timing of the corvo invoice looks convenient, our record sale is dated the final day]
  on_delivery:
    name: a sale counts on delivery
    text: On our terms the goods are ours until the customer signs for them. Loading a lorry is not a sale, and nor is printing an invoice.
    topic: cutoff
    doubt: 10
    examples: [
      revenue counts on delivery, an invoice is not a sale, the goods are ours until they sign,
      loaded is not delivered, our terms say title passes on delivery, that is the cut-off rule,
      it is not a sale until the customer has signed for it, "loading the truck does not count, delivery does",
      we cannot book it just because we invoiced it, the stock stays ours until it arrives,
      the delivery date decides the year, under our terms a sale happens on receipt,
      ownership passes when the customer takes the goods, printing an invoice earns us nothing,
      revenue is recognised on receipt, goods on a parked lorry are still our inventory,
      you need a signed delivery note to count it, brandt ignores the invoice date,
      billing and selling are different things, the accounting rule goes by handover,
      watching them load does not make it a sale,
      the auditor goes by when the lorry left, no customer signature means no sale]
  gate_log:
    name: the Corvo lorries left in January
    text: Kofi's gate book shows that the Corvo lorries left on 3 January. The sale belongs to the new year.
    topic: cutoff
    doubt: 40
    evidence: [on_delivery]
    examples: [
      the lorries left on the third of january, the goods shipped after year end, the sale is in the wrong year,
      the gate book says january, we booked revenue too early, corvo was not delivered in december,
      we have a cut-off error, the corvo trucks sat in the yard until january,
      "those goods only went out after new year, it is in the book",
      they were loaded in december but did not leave until the third,
      "corvo is next year's sale, the dock log proves it", the shipment did not go until 3 january,
      we counted a sale that was still on our dock, kofi logged them out on 3 january at ten past six,
      the green book contradicts the invoice, corvo was shut so the load waited here,
      last year's revenue is overstated by 22 million, the corvo sale belongs in january,
      you booked corvo a year too soon, the trucks were still parked here on new year's day,
      the dispatch record is three days after the invoice, december's profit includes goods that had not shipped,
      the foreman saw them drive out in january, that order missed the year end,
      kofi's book has corvo leaving on the 3rd, "corvo went out at 6:10 on 3 jan", corvo is a january sale,
      the lorries did not go in december, "corvo is this year's sale, not last year's",
      the gate book shows them leaving on the third, the corvo sale has now been moved to january,
      nothing left for corvo on the thirty-first, the dock records put corvo in the new year,
      corvo's goods were still here at year end, the december date on corvo is an error]
  covenant:
    name: Desmond fears the bank
    text: Without the Corvo sale, profit misses the figure promised to the bank. Desmond thinks that the loan would be called in. The terms are in the agreement on his shelf.
    topic: loan
    doubt: 20
    examples: [
      we miss the covenant without corvo, desmond is scared of the bank, he thinks the loan will be called,
      profit is below what we promised, the sale is propping up the covenant, we would be in breach,
      take corvo out and we fall short of the bank's figure,
      desmond is keeping the sale because he fears for the loan, the profit target hangs on that one invoice,
      he believes that the bank will pull the money, our director is frightened of breaching the covenant,
      that sale is all that keeps us inside the covenant, you are afraid that the bank will call the loan,
      he fears for two hundred jobs, we only clear the bank's target by one sale,
      desmond has never read the agreement he is scared of, profit drops under 55 million without corvo,
      he is losing sleep over the lender, you think a miss would sink the company, that is why he counts the lorries,
      the correction would put us below the promised profit,
      losing corvo means missing the promised profit, we end up 16 million short for the bank,
      we do not meet the covenant without that sale]
  waiver:
    name: the bank allows an honest miss
    text: Under clause 19 of the loan, a miss that we report gets ninety days to mend. A false certificate makes the whole loan due at once.
    topic: loan
    doubt: 20
    evidence: [gate_log]
    examples: [
      clause 19 gives us ninety days, the bank will not call the loan if we report it, there is a cure period,
      lying to the bank is the real default, a false certificate is worse than a miss,
      read the loan agreement it allows a miss, we can survive missing the covenant,
      "I have read the agreement, and an honest miss gets ninety days",
      they cannot call it in as long as we tell them ourselves, you are afraid of the wrong clause,
      "there is a way round it, the bank gives us three months to mend",
      "the loan is safe if we own up, and lost if we lie", "we get a grace period, it is on page 41",
      you have 90 days to agree a remedy, clause 20 only bites if we certify something false,
      a self-reported breach is no default, the contract on your shelf lets us put it right,
      the bank is lenient if we come forward, nobody loses their job if we tell the lender,
      covering it up makes the whole debt due at once, there is a waiver for an honest shortfall,
      the small print protects a borrower who owns up, you can correct the sale and keep the loan,
      we would have time to renegotiate,
      an honest miss does not lose us the loan, a false certificate lets the bank demand everything,
      page 41 lets us report a miss safely, lying makes the loan repayable immediately, clause 19 protects us if we disclose,
      the bank cannot foreclose over a reported miss]
