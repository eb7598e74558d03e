# The finer levels, the most urgent first. Model-written, and not reviewed by clinicians.
# A case takes the first level of its urgency for which it has the `flag`, or this chance of admission.
immediate:
  name: Immediately
  urgency: emergency
  flag: immediate
  send_to: Call an emergency ambulance, and start resuscitation
  in_hospital: Resuscitation room, with a senior clinician
within_15_minutes:
  name: Within 15 minutes
  urgency: emergency
  flag: emergency
  or_admission: 0.5
  send_to: Emergency department, by ambulance
  in_hospital: A monitored bed
within_1_hour:
  name: Within an hour
  urgency: emergency
  send_to: Emergency department now, and not driving themselves
  in_hospital: The main treatment area
within_4_hours:
  name: Within 4 hours
  urgency: urgent
  flag: urgent
  or_admission: 0.15
  send_to: Same-day hospital assessment, or the emergency department
  in_hospital: The main treatment area, with vital signs repeated while waiting
within_24_hours:
  name: Within 24 hours
  urgency: urgent
  send_to: A face-to-face appointment today, or an urgent care centre
  in_hospital: The ambulatory or minor injuries area
urgent_referral:  # taken by a stable patient whose only haste is a suspected cancer: see patient.yaml
  name: Within two weeks
  urgency: urgent
  send_to: An urgent suspected-cancer referral, made today
  in_hospital: The ambulatory area, and an urgent suspected-cancer referral before going home
routine:
  name: At the next routine appointment
  urgency: routine
  send_to: Primary care, or a routine referral
  in_hospital: The ambulatory area, or primary care
self_care:
  name: Only if it worsens or persists
  urgency: self_care
  send_to: Home, with advice on when to come back
  in_hospital: Home, with advice on when to come back
