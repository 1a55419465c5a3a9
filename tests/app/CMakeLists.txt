triwizard_tests(app triwizard_app)
