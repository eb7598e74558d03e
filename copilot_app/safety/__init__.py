"""What keeps the patient safe whatever the ranking is: urgency, red flags, cannot-miss, and what to do first."""
