# What is read from an EHR. `query` is also the CDS Hooks prefetch template. Where the encounter is known, `of_encounter`
# is used, for it and for each encounter that is part of it, with `recent` for what the EHR has filed under no encounter.
parts:
  patient: {name: the patient's age and sex, query: "Patient/{patient}"}
  encounters:
    name: the encounter or its parts
    query: "Encounter?patient={patient}"
    of_encounter: "Encounter/{encounter}"
    since: "Encounter?patient={patient}&date=ge{since}&_count=200"  # among which are its parts
  observations:
    name: vital signs and results
    query: "Observation?patient={patient}&_sort=-date&_count=200"
    of_encounter: "Observation?patient={patient}&encounter={encounter}&_count=200"
    recent: "Observation?patient={patient}&date=ge{since}&_count=200"
    # US Core lets a server refuse a search without a category, as Epic's does. It is then asked for each of these.
    categories: [vital-signs, laboratory]
    optional_categories: [survey, exam, imaging]  # which it need not know
  earlier:  # of any visit: smoking, pregnancy, its dates, and creatinine, as `records/fhir.yaml` reads them
    name: earlier records of smoking or pregnancy or creatinine
    query: "Observation?patient={patient}&code=72166-2,82810-3,11884-4,18185-9,49051-6,11778-8,2160-0,38483-4,14682-9&_count=200"
  reports:
    name: reports
    query: "DiagnosticReport?patient={patient}"
    of_encounter: "DiagnosticReport?patient={patient}&encounter={encounter}"
    recent: "DiagnosticReport?patient={patient}&date=ge{since}"
  notes:
    name: notes
    query: "DocumentReference?patient={patient}"
    of_encounter: "DocumentReference?patient={patient}&encounter={encounter}"
    recent: "DocumentReference?patient={patient}&date=ge{since}"
  problems: {name: problems, query: "Condition?patient={patient}"}
  medications:
    name: drugs
    query: "MedicationRequest?patient={patient}&status=active,on-hold&_include=MedicationRequest:medication"
  # A server need not have an `optional` part, and a hook call is not held up for one alone.
  statements:
    name: drugs from other prescribers
    query: "MedicationStatement?patient={patient}&status=active,on-hold"
    optional: true
  devices: {name: devices, query: "Device?patient={patient}", optional: true}
  allergies: {name: allergies, query: "AllergyIntolerance?patient={patient}"}
  procedures: {name: procedures, query: "Procedure?patient={patient}"}
  family: {name: family history, query: "FamilyMemberHistory?patient={patient}"}

# SMART's scopes: read and search, and nothing else. A server of SMART 1 is asked for `.read` in place of `.rs`.
scopes: >-
  launch patient/Patient.rs patient/Encounter.rs patient/Observation.rs patient/DiagnosticReport.rs
  patient/DocumentReference.rs patient/Binary.rs patient/Condition.rs patient/MedicationRequest.rs
  patient/Medication.rs patient/Specimen.rs patient/AllergyIntolerance.rs patient/Procedure.rs
  patient/FamilyMemberHistory.rs patient/MedicationStatement.rs patient/Device.rs
